/* How fast slices become quads and triangles. */

#include "bench/core.h"
#include "bench/measure.h"
#include "ninefold.h"

static const NfRect target = { 0, 0, 640, 360 };

static const struct
{
  const char *name;
  NfFill fill;
  NfFilter filter;
} cases[] = {
  { "Stretch", NF_STRETCH },
  { "Stretch, linear", NF_STRETCH, NF_LINEAR },
  { "Tile", NF_TILE },
  { "Round", NF_ROUND },
};

typedef struct
{
  NfSlice slice;
  NfQuad *quads;
  NfMesh mesh;
} Geometry;

static void
run_layout (gpointer data)
{
  const Geometry *geometry = data;

  nf_layout (&geometry->slice, target, 0, geometry->quads, geometry->mesh.capacity);
}

static void
run_mesh (gpointer data)
{
  Geometry *geometry = data;

  geometry->mesh.count = 0;
  nf_mesh (&geometry->slice, target, 0, &geometry->mesh);
}

static void
run_case (const char *name, const NfSlice *slice)
{
  const size_t count = nf_layout (slice, target, 0, NULL, 0);
  const size_t capacity = 2 * count; /* a game's buffers have room to spare */
  g_autofree NfQuad *quads = g_new (NfQuad, capacity);
  g_autofree NfVertex *vertices = g_new (NfVertex, 4 * capacity);
  g_autofree uint32_t *indices = g_new (uint32_t, 6 * capacity);
  Geometry geometry = { *slice, quads, { vertices, indices, capacity, .texture = { 256, 256 } } };
  Runner runners[] = { { run_layout, &geometry }, { run_mesh, &geometry } };

  bench_race (runners, G_N_ELEMENTS (runners));
  g_print ("| %s | %zu", name, count);
  for (gsize i = 0; i < G_N_ELEMENTS (runners); i++)
    bench_print_cell (count / runners[i].seconds / 1e6);
  g_print (" |\n");
}

void
bench_quads (void)
{
  bench_print_heading ("Million quads a second | Quads a slice | `nf_layout` | `nf_mesh`");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    run_case (cases[i].name, &(NfSlice){ .rect = { 0, 0, 24, 24 },
                                         .border = { 8, 8, 8, 8 },
                                         .fill = { cases[i].fill, cases[i].fill },
                                         .filter = cases[i].filter,
                                         .scale = 3 });
}
