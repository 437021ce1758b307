/** Paths under node_modules. The build copies them to out/fonts. */
export const FONT_FILES = {
  regular: "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf",
  bold: "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf",
  arabic: "@expo-google-fonts/noto-sans-arabic/400Regular/NotoSansArabic_400Regular.ttf",
  hebrew: "@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf",
  thai: "@expo-google-fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf",
  han: "@embedpdf/fonts-sc/fonts/NotoSansHans-Regular.otf",
  japanese: "@embedpdf/fonts-jp/fonts/NotoSansJP-Regular.otf",
  hangul: "@embedpdf/fonts-kr/fonts/NotoSansKR-Regular.otf",
} as const;
