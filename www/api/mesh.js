// Checks a mesh's description, and copies it into the flat arrays that cross into WebAssembly.

import { codedError, invalidInput } from "./errors.js";
import { refuseUnknown } from "./options.js";
import { isVector } from "./points.js";

const MAX_TRIANGLES = 1_000_000;
const EXAMPLE = "{ mesh: { vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], triangles: [[0, 1, 2]] } }";

/**
 * @param {any} mesh
 * @returns {[Float64Array, Uint32Array]} The vertices' coordinates and the triangles' indices.
 */
export function flattenMesh(mesh) {
  if (typeof mesh === "object" && !Array.isArray(mesh)) refuseUnknown(mesh, ["vertices", "triangles"]);
  const { vertices, triangles } = mesh ?? {};
  if (ArrayBuffer.isView(vertices) || ArrayBuffer.isView(triangles)) {
    throw invalidInput(`a mesh takes no flat typed array, so group its numbers in threes, like ${EXAMPLE}`);
  }
  if (!Array.isArray(vertices) || !Array.isArray(triangles)) {
    throw invalidInput(`a mesh is an array of vertices and an array of triangles, like ${EXAMPLE}`);
  }
  if (triangles.length > MAX_TRIANGLES) {
    throw codedError("limit", `a mesh takes at most 1,000,000 triangles, not ${triangles.length}`);
  }
  if (vertices.length > 3 * MAX_TRIANGLES) {
    throw codedError("limit", `a mesh takes at most 3,000,000 vertices, not ${vertices.length}`);
  }
  return [flattenVertices(vertices), flattenTriangles(triangles, vertices.length)];
}

/** @param {unknown[]} vertices */
function flattenVertices(vertices) {
  const coordinates = new Float64Array(3 * vertices.length);
  for (let index = 0; index < vertices.length; index++) {
    const vertex = vertices[index];
    if (!isVector(vertex, 3)) {
      const code = isVector(vertex, 2) ? "dimension-mismatch" : "invalid-input";
      throw codedError(code, `vertex ${index} of the mesh must be 3 numbers, like [0, 1, 0]; a mesh is always 3D`);
    }
    for (let axis = 0; axis < 3; axis++) coordinates[3 * index + axis] = vertex[axis];
  }
  return coordinates;
}

/**
 * The indices are checked here, because the typed array would turn a fraction or a negative number into a valid one.
 * @param {unknown[]} triangles
 * @param {number} vertexCount
 */
function flattenTriangles(triangles, vertexCount) {
  const indices = new Uint32Array(3 * triangles.length);
  for (let place = 0; place < triangles.length; place++) {
    const triangle = triangles[place];
    if (!isVector(triangle, 3)) throw invalidInput(`triangle ${place} must be 3 indices of vertices, like [0, 1, 2]`);
    for (let corner = 0; corner < 3; corner++) {
      const index = triangle[corner];
      if (!(Number.isInteger(index) && index >= 0 && index < vertexCount)) {
        const fault = Number.isInteger(index) ? "is out of range" : "is not a whole number";
        const range = `there are ${vertexCount} vertices, numbered from 0`;
        throw invalidInput(`triangle ${place} has the index ${index}, which ${fault}: ${range}`);
      }
      indices[3 * place + corner] = index;
    }
  }
  return indices;
}
