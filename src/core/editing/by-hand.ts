/** The names of the steps in which the reader's hand, and not the program, finds the outline. Part of the stored format. */
export const BY_HAND = {
  brush: "Brush",
  freehand: "Freehand outline",
  spline: "Spline outline",
  redraw: "Redraw an outline",
  push: "Push an outline",
  drag: "Drag an outline",
};
