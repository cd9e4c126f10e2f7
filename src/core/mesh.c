/* Turning quads into triangles. */

#include "grid.h"

/* Any more would need indices past 32 bits. */
#define NFI_MAX_MESH_QUADS ((size_t) 1 << 30)

typedef struct NfiMesher
{
  const NfMesh *mesh;
  int x, y;       /* of the art */
  int64_t mirror; /* when y grows upward, a position and its reflection add up to this */
  NfVertex *vertices;
} NfiMesher;

static inline NfVertex
nfi_end (bool down, float position, float coordinate)
{
  const NfVertex across = { position, 0, coordinate, 0 }, downward = { 0, position, 0, coordinate };

  return down ? downward : across;
}

/* Turns the ends of a segment into their parts of a vertex. */
static inline void
nfi_place_segment (NfiSegment *segment, NfiDirection direction, void *data)
{
  const NfiMesher *mesher = (const NfiMesher *) data;
  const NfMesh *mesh = mesher->mesh;
  const bool down = direction == NFI_DOWN;
  const int size = down ? mesh->texture.h : mesh->texture.w;
  const double divisor = size > 0 ? size : 1;
  int64_t from = (down ? mesher->y : mesher->x) + segment->pixels.from;
  int64_t to = from + nfi_length (segment->pixels);
  double first = segment->ends.source[0], last = segment->ends.source[1];

  if (down && mesh->y_up)
    {
      from = mesher->mirror - from;
      to = mesher->mirror - to;
    }
  if (down && mesh->v_up && size > 0)
    {
      first = size - first;
      last = size - last;
    }
  segment->ends.vertices[0] = nfi_end (down, (float) from, (float) (first / divisor));
  segment->ends.vertices[1] = nfi_end (down, (float) to, (float) (last / divisor));
}

/* Adding takes one vector instruction, where picking the four numbers would take several. */
static inline NfVertex
nfi_corner (NfVertex across, NfVertex down)
{
  const NfVertex corner = { across.x + down.x, across.y + down.y, across.u + down.u,
                            across.v + down.v };

  return corner;
}

static inline bool
nfi_add_quad (const NfiSegment *x, const NfiSegment *y, NfPiece piece, void *data)
{
  NfiMesher *mesher = (NfiMesher *) data;
  const NfVertex left = x->ends.vertices[0], right = x->ends.vertices[1];
  const NfVertex top = y->ends.vertices[0], bottom = y->ends.vertices[1];

  (void) piece;
  *mesher->vertices++ = nfi_corner (left, top);
  *mesher->vertices++ = nfi_corner (right, top);
  *mesher->vertices++ = nfi_corner (right, bottom);
  *mesher->vertices++ = nfi_corner (left, bottom);
  return true;
}

static void
nfi_write_indices (uint32_t *indices, uint32_t first, size_t count)
{
  for (; count > 0; count--, first += 4, indices += 6)
    {
      indices[0] = indices[3] = first;
      indices[1] = first + 3;
      indices[2] = indices[4] = first + 2;
      indices[5] = first + 1;
    }
}

size_t
nf_mesh (const NfSlice *slice, NfRect target, float scale, NfMesh *mesh)
{
  const size_t capacity = mesh->capacity < NFI_MAX_MESH_QUADS ? mesh->capacity : NFI_MAX_MESH_QUADS;
  NfiGrid grid;

  if (nfi_grid_init (&grid, slice, target, scale, NULL) != NF_OK)
    return 0;

  const size_t needed = nfi_grid_count (&grid), first = mesh->count;

  if (mesh->vertices == NULL || first > capacity || needed > capacity - first)
    return needed;

  NfiMesher mesher = { mesh, grid.layout.target.x, grid.layout.target.y,
                       2 * (int64_t) target.y + target.h, mesh->vertices + 4 * first };
  const NfiSink sink = { nfi_place_segment, nfi_add_quad, &mesher };

  nfi_grid_walk (&grid, sink);
  if (mesh->indices != NULL)
    nfi_write_indices (mesh->indices + 6 * first, 4 * (uint32_t) first, needed);
  mesh->count = first + needed;
  return needed;
}
