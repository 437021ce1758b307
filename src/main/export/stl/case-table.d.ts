declare module "@kitware/vtk.js/Filters/General/ImageMarchingCubes/caseTable.js" {
  const table: {
    /** The edges of a cube's triangles, three at a time, up to the first -1. */
    getCase(corners: number): readonly number[];
    /** The two corners of an edge, whose bits are steps along x, y and z. */
    getEdge(edge: number): readonly [number, number];
  };
  export default table;
}
