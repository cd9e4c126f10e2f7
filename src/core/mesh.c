/* Turning quads into triangles. */

#include "private.h"

/* Any more would need indices past 32 bits. */
#define NFI_MAX_MESH_QUADS ((size_t) 1 << 30)

typedef struct NfiMesher
{
  NfMesh *mesh;
  NfRect target;
} NfiMesher;

static inline NfVertex
nfi_vertex (const NfiMesher *mesher, int x, int y, double u, double v)
{
  const NfMesh *mesh = mesher->mesh;
  const NfVertex vertex = {
    (float) x,
    (float) (mesh->y_up ? 2.0 * mesher->target.y + mesher->target.h - y : y),
    (float) (mesh->texture.w > 0 ? u / mesh->texture.w : u),
    (float) (mesh->texture.h > 0 ? (mesh->v_up ? mesh->texture.h - v : v) / mesh->texture.h : v),
  };

  return vertex;
}

static inline void
nfi_write_indices (uint32_t *indices, uint32_t first)
{
  indices[0] = indices[3] = first;
  indices[1] = first + 3;
  indices[2] = indices[4] = first + 2;
  indices[5] = first + 1;
}

static bool
nfi_add_quad (const NfQuad *quad, void *data)
{
  const NfiMesher *mesher = (const NfiMesher *) data;
  const NfRect at = quad->target;
  const NfVertex a = nfi_vertex (mesher, at.x, at.y, quad->source.left, quad->source.top);
  const NfVertex b =
    nfi_vertex (mesher, at.x + at.w, at.y + at.h, quad->source.right, quad->source.bottom);
  const NfVertex top_right = { b.x, a.y, b.u, a.v }, bottom_left = { a.x, b.y, a.u, b.v };
  NfMesh *mesh = mesher->mesh;
  NfVertex *vertices = mesh->vertices + 4 * mesh->count;

  vertices[0] = a;
  vertices[1] = top_right;
  vertices[2] = b;
  vertices[3] = bottom_left;
  if (mesh->indices != NULL)
    nfi_write_indices (mesh->indices + 6 * mesh->count, 4 * (uint32_t) mesh->count);
  mesh->count++;
  return true;
}

size_t
nf_mesh (const NfSlice *slice, NfRect target, float scale, NfMesh *mesh)
{
  const size_t needed = nf_layout (slice, target, scale, NULL, 0);
  const size_t capacity = mesh->capacity < NFI_MAX_MESH_QUADS ? mesh->capacity : NFI_MAX_MESH_QUADS;
  NfiMesher mesher = { mesh, target };

  if (mesh->vertices != NULL && mesh->count <= capacity && needed <= capacity - mesh->count)
    nf_visit_quads (slice, target, scale, NULL, nfi_add_quad, &mesher);
  return needed;
}
