/* How fast slices become quads and triangles. */

#include <math.h>

#include "bench/core.h"
#include "bench/measure.h"
#include "bench/nine-quads.h"

#define SCALE 3
#define SIZES 8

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

/* Odd sizes cost more than round ones, as they have ties to settle. Each run takes all of them. */
static NfRect
get_target (int i)
{
  return (NfRect){ 0, 0, 641 + i, 353 + i };
}

static void
run_layout (gpointer data)
{
  const Geometry *geometry = data;

  for (int i = 0; i < SIZES; i++)
    nf_layout (&geometry->slice, get_target (i), SCALE, geometry->quads, geometry->mesh.capacity);
}

static void
run_mesh (gpointer data)
{
  Geometry *geometry = data;

  for (int i = 0; i < SIZES; i++)
    {
      geometry->mesh.count = 0;
      nf_mesh (&geometry->slice, get_target (i), SCALE, &geometry->mesh);
    }
}

static void
run_nine_quads (gpointer data)
{
  Geometry *geometry = data;

  for (int i = 0; i < SIZES; i++)
    {
      geometry->mesh.count = 0;
      nine_quads (&geometry->slice, get_target (i), SCALE, &geometry->mesh);
    }
}

/* A race is fair only if both make the same mesh, but for the nudges that settle ties. */
static void
compare_meshes (Geometry *geometry)
{
  const NfMesh *mesh = &geometry->mesh;
  NfVertex ours[4 * NF_PIECE_COUNT];

  run_mesh (geometry);
  memcpy (ours, mesh->vertices, sizeof ours);
  run_nine_quads (geometry);
  for (gsize i = 0; i < G_N_ELEMENTS (ours); i++)
    {
      const NfVertex a = ours[i], b = mesh->vertices[i];

      if (a.x != b.x || a.y != b.y ||
          fabsf (a.u - b.u) + fabsf (a.v - b.v) > 0.1f / mesh->texture.w)
        g_error ("The nine plain quads are not those of nf_mesh");
    }
}

static void
run_case (const char *name, const NfSlice *slice, bool is_plain)
{
  const size_t count = nf_layout (slice, get_target (0), SCALE, NULL, 0);
  const size_t capacity = 2 * count; /* a game's buffers have room to spare */
  g_autofree NfQuad *quads = g_new (NfQuad, capacity);
  g_autofree NfVertex *vertices = g_new (NfVertex, 4 * capacity);
  g_autofree uint32_t *indices = g_new (uint32_t, 6 * capacity);
  Geometry geometry = { *slice, quads, { vertices, indices, capacity, .texture = { 256, 256 } } };
  Runner runners[] = { { run_layout, &geometry },
                       { run_mesh, &geometry },
                       { is_plain ? run_nine_quads : NULL, &geometry } };

  bench_race (runners, G_N_ELEMENTS (runners));
  g_print ("| %s | %zu", name, count);
  for (gsize i = 0; i < G_N_ELEMENTS (runners) && runners[i].run != NULL; i++)
    bench_print_cell (runners[i].seconds / SIZES * 1e9);
  g_print (is_plain ? " |\n" : " | |\n");
  if (!is_plain)
    return;
  compare_meshes (&geometry);
  bench_print_headline ("A stretched slice for a GPU, over nine hand-written quads", "≤ 4×",
                        "**%.1f×** the time by `nf_layout`, **%.1f×** by `nf_mesh`",
                        runners[0].seconds / runners[2].seconds,
                        runners[1].seconds / runners[2].seconds);
}

void
bench_quads (void)
{
  bench_print_heading ("A slice for a GPU, ns | Quads | `nf_layout` | `nf_mesh` | Hand-written");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    run_case (cases[i].name,
              &(NfSlice){ .rect = { 0, 0, 24, 24 },
                          .border = { 8, 8, 8, 8 },
                          .fill = { cases[i].fill, cases[i].fill },
                          .filter = cases[i].filter },
              i == 0);
}
