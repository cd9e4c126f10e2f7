#include "doc/image/pixel-grid.h"

#include <math.h>

#define MAX_SIZE 8

/* A plain box with thick sides has fewer edges than this, and lies on a grid by chance. */
#define MIN_EDGES(size) ((size) == 2 ? 10 : 6)

typedef struct
{
  NfPixelGrid grid; /* its size is 0 until two edges of one direction have been seen */
  guint8 *seen[2];  /* for each column and row, whether the art changes just before it */
  int count[2];
} Edges;

static void
add_edge (Edges *edges, NfDirection direction, int position)
{
  if (edges->seen[direction][position])
    return;
  edges->seen[direction][position] = TRUE;
  if (edges->count[direction]++ == 0)
    edges->grid.origin[direction] = position;
  edges->grid.size =
    nf_common_divisor (edges->grid.size, ABS (position - edges->grid.origin[direction]));
}

static gboolean
differ (NfColor a, NfColor b)
{
  return (a.a > 0 || b.a > 0) && memcmp (&a, &b, sizeof (NfColor)) != 0;
}

static void
add_row (Edges *edges, const NfColor *row, const NfColor *above, int width, int y)
{
  if (y > 0 && memcmp (row, above, width * sizeof (NfColor)) == 0)
    return;
  for (int x = 0; x < width && edges->grid.size != 1; x++)
    {
      if (x > 0 && differ (row[x], row[x - 1]))
        add_edge (edges, NF_ACROSS, x);
      if (differ (row[x], above[x]))
        add_edge (edges, NF_DOWN, y);
    }
}

NfPixelGrid
nf_pixel_grid_find (const NfImage *image, NfRect rect)
{
  g_autofree guint8 *seen = g_new0 (guint8, rect.w + rect.h);
  Edges edges = { .seen = { seen, seen + rect.w } };

  for (int y = 0; y < rect.h && edges.grid.size != 1; y++)
    add_row (&edges, nf_image_at (image, rect.x, rect.y + y),
             nf_image_at (image, rect.x, rect.y + MAX (y - 1, 0)), rect.w, y);
  if (edges.grid.size > MAX_SIZE || edges.count[0] + edges.count[1] < MIN_EDGES (edges.grid.size))
    edges.grid.size = 1;
  edges.grid.origin[NF_ACROSS] += rect.x;
  edges.grid.origin[NF_DOWN] += rect.y;
  return edges.grid;
}

int
nf_pixel_grid_snap (NfPixelGrid grid, NfDirection direction, int position)
{
  const int origin = grid.origin[direction];

  return origin + grid.size * (int) round ((double) (position - origin) / grid.size);
}

NfImage *
nf_pixel_grid_reduce (const NfImage *image, NfRect rect)
{
  const NfPixelGrid grid = nf_pixel_grid_find (image, rect);
  const int size = grid.size;
  NfImage *reduced;

  if (size == 1 || rect.w % size != 0 || rect.h % size != 0 ||
      (grid.origin[NF_ACROSS] - rect.x) % size != 0 || (grid.origin[NF_DOWN] - rect.y) % size != 0)
    return NULL;
  reduced = nf_image_new (rect.w / size, rect.h / size, NULL);
  for (int y = 0; reduced != NULL && y < reduced->height; y++)
    for (int x = 0; x < reduced->width; x++)
      *nf_image_at (reduced, x, y) = *nf_image_at (image, rect.x + x * size, rect.y + y * size);
  return reduced;
}
