#include "core/reference.h"

#include <math.h>

/* What a GPU would sample at each pixel of a scene's screen. */
typedef struct
{
  const Scene *scene;
  NfBitmap screen;
  guint8 *covered;
} Raster;

static double
interpolate (double from, double to, int start, int length, int pixel)
{
  return from + (to - from) * (((double) pixel - start + 0.5) / length);
}

static void
check_pixel (Raster *raster, const NfQuad *quad, int x, int y)
{
  const Scene *scene = raster->scene;
  const NfRect at = quad->target;
  const double u = interpolate (quad->source.left, quad->source.right, at.x, at.w, x);
  const double v = interpolate (quad->source.top, quad->source.bottom, at.y, at.h, y);
  NfPiece piece;
  Source across, down;

  g_assert_true (reference_locate (scene, x, y, &piece, &across, &down));
  g_assert_cmpint (quad->piece, ==, piece);
  g_assert_cmpint (quad->filtered, ==, reference_is_filtered (&scene->slice, piece));
  g_assert_cmpint (raster->covered[y * scene->screen.width + x]++, ==, 0);
  if (quad->filtered)
    {
      g_assert_cmpfloat_with_epsilon (u - 0.5, across.linear, 1e-6);
      g_assert_cmpfloat_with_epsilon (v - 0.5, down.linear, 1e-6);
      return;
    }
  g_assert_cmpfloat (floor (u), ==, across.nearest);
  g_assert_cmpfloat (floor (v), ==, down.nearest);
  if (raster->screen.pixels != NULL)
    g_assert_cmpmem (bitmap_at (&raster->screen, x, y), 4,
                     bitmap_at (&scene->sheet, (int) u, (int) v), 4);
}

static bool
check_quad (const NfQuad *quad, void *data)
{
  Raster *raster = data;
  const NfRect at = quad->target;

  g_assert_true (at.w > 0 && at.h > 0);
  for (int y = MAX (at.y, 0); y < MIN (at.y + at.h, raster->screen.height); y++)
    for (int x = MAX (at.x, 0); x < MIN (at.x + at.w, raster->screen.width); x++)
      check_pixel (raster, quad, x, y);
  return true;
}

/* Draws the scene in software, if its sheet holds the slice, for the quads to be compared with. */
static Raster
raster_begin (const Scene *scene)
{
  const NfDrawOptions options = { scene->options.scale, NF_COPY };
  Raster raster = { scene, bitmap_copy (&scene->screen),
                    g_malloc0_n (scene->screen.width, scene->screen.height) };

  if (nf_draw (&raster.screen, scene->target, &scene->sheet, &scene->slice, &options) != NF_OK)
    g_clear_pointer (&raster.screen.pixels, g_free);
  return raster;
}

static void
raster_end (Raster *raster)
{
  const Scene *scene = raster->scene;
  const int width = scene->screen.width;
  NfPiece piece;
  Source across, down;

  for (int i = 0; i < width * scene->screen.height; i++)
    g_assert_cmpint (raster->covered[i], ==,
                     reference_locate (scene, i % width, i / width, &piece, &across, &down) &&
                       !(scene->slice.hide & NF_HIDE (piece)));
  g_free (raster->covered);
  g_free (raster->screen.pixels);
}

static NfQuad *
lay_out (const Scene *scene, size_t *count)
{
  *count = nf_layout (&scene->slice, scene->target, scene->options.scale, NULL, 0);

  NfQuad *quads = g_new0 (NfQuad, *count + 1);

  g_assert_cmpuint (
    nf_layout (&scene->slice, scene->target, scene->options.scale, quads, *count + 1), ==, *count);
  return quads;
}

static void
test_random (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 20000 : 600); seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);
      size_t count;
      g_autofree NfQuad *quads = lay_out (scene, &count);
      Raster raster = raster_begin (scene);

      g_assert_nonnull (raster.screen.pixels);
      for (size_t i = 0; i < count; i++)
        check_quad (&quads[i], &raster);
      raster_end (&raster);
    }
}

static void
check_clipped (const Scene *scene)
{
  const NfRect clip = { 0, 0, scene->screen.width, scene->screen.height };
  Raster raster = raster_begin (scene);

  g_assert_cmpint (
    nf_visit_quads (&scene->slice, scene->target, scene->options.scale, &clip, check_quad, &raster),
    ==, NF_OK);
  raster_end (&raster);
}

/* Without the clip, these would never finish. */
static void
test_clipped (void)
{
  for (guint32 seed = 0; seed < 150; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);

      check_clipped (scene);
      scene_enlarge (scene, seed);
      check_clipped (scene);
    }
}

/* At 64 times, a tile of this slice is longer than any target, and its products pass 64 bits. */
static void
test_huge_source (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);

      scene->slice.rect = (NfRect){ 0, 0, INT_MAX, INT_MAX };
      scene->slice.pins = (NfPins){ 0 };
      scene->slice.border.left = seed % 3 == 0 ? INT_MAX / 2 : 5;
      scene->slice.border.right = seed % 2 == 0 ? INT_MAX / 3 : 0;
      scene->slice.filter = NF_NEAREST;
      scene->options.scale = 64;
      check_clipped (scene);
    }
}

static void
test_plain_frame (void)
{
  const NfSlice slice = { { 8, 4, 26, 28 }, { 7, 5, 6, 4 } };
  const NfRect target = { 20, 20, 300, 120 };
  NfQuad quads[9] = { 0 };

  g_assert_cmpuint (nf_layout (&slice, target, 3, quads, 4), ==, 9);
  g_assert_cmpint (quads[3].piece, ==, NF_LEFT);
  g_assert_cmpint (quads[4].target.w, ==, 0);
  g_assert_cmpuint (nf_layout (&slice, target, 3, quads, 9), ==, 9);
  assert_ints (quads[NF_MIDDLE].target, 41, 35, 261, 93);
  g_assert_cmpmem (&quads[NF_MIDDLE].source, sizeof (NfEdges), (&(NfEdges){ 15, 9, 28, 28 }),
                   sizeof (NfEdges));
  g_assert_cmpuint (nf_layout (&slice, target, -1, quads, 9), ==, 0);
  g_assert_cmpuint (nf_layout (&slice, (NfRect){ 0, 0, 9, -9 }, 1, quads, 9), ==, 0);
  g_assert_cmpuint (nf_layout (NULL, target, 1, quads, 9), ==, 0);
}

static void
test_huge_counts (void)
{
  const NfRect target = { 0, 0, INT_MAX, 2 };
  NfSlice slice = { { 0, 0, 1, 1 }, .fill.x = NF_TILE };
  NfQuad quad;

  g_assert_cmpuint (nf_layout (&slice, target, 1, NULL, 0), ==, 1);
  slice.rect.w = 2;
  g_assert_cmpuint (nf_layout (&slice, target, 1, &quad, 1), ==, 1u << 30);
  g_assert_cmpuint (nf_layout (&slice, (NfRect){ INT_MAX - 5, 0, INT_MAX, 2 }, 1, NULL, 0), ==, 3);
  slice.filter = NF_LINEAR;
  g_assert_cmpuint (nf_layout (&slice, target, 4, NULL, 0), ==, 3u << 28);
}

/* Reads a quad back from its vertices, as a GPU would. */
static NfQuad
quad_from_mesh (const NfMesh *mesh, size_t index, NfQuad quad)
{
  const NfVertex a = mesh->vertices[4 * index], b = mesh->vertices[4 * index + 2];
  const double w = mesh->texture.w, h = mesh->texture.h;

  quad.target = (NfRect){ (int) a.x, (int) a.y, (int) (b.x - a.x), (int) (b.y - a.y) };
  quad.source = (NfEdges){ a.u * w, a.v * h, b.u * w, b.v * h };
  return quad;
}

static void
test_random_meshes (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);
      size_t count;

      scene->slice.filter = NF_NEAREST;

      g_autofree NfQuad *quads = lay_out (scene, &count);
      g_autofree NfVertex *vertices = g_new (NfVertex, 4 * count);
      NfMesh mesh = { vertices, NULL, count, .texture = { 100 + seed, 2048 - seed } };
      Raster raster = raster_begin (scene);

      g_assert_cmpuint (nf_mesh (&scene->slice, scene->target, scene->options.scale, &mesh), ==,
                        count);
      g_assert_cmpuint (mesh.count, ==, count);
      for (size_t i = 0; i < count; i++)
        {
          const NfQuad quad = quad_from_mesh (&mesh, i, quads[i]);

          check_quad (&quad, &raster);
        }
      raster_end (&raster);
    }
}

static void
test_mesh_batch (void)
{
  const NfSlice slice = { { 2, 4, 2, 2 }, { 0, 1, 0, 0 }, .hide = NF_HIDE (NF_MIDDLE) };
  const NfRect target = { 10, 20, 6, 8 };
  const NfVertex expected[] = {
    { 10, 20, 0.25f, 0.25f },   { 16, 20, 0.5f, 0.25f },    { 16, 21, 0.5f, 0.3125f },
    { 10, 21, 0.25f, 0.3125f }, { 10, 28, 0.25f, 0.75f },   { 16, 28, 0.5f, 0.75f },
    { 16, 27, 0.5f, 0.6875f },  { 10, 27, 0.25f, 0.6875f },
  };
  NfVertex vertices[8];
  uint32_t indices[12];
  NfMesh mesh = { vertices, indices, 2, .texture = { 8, 16 } };

  nf_mesh (&slice, target, 1, &mesh);
  g_assert_cmpuint (nf_mesh (&(NfSlice){ slice.rect, slice.border }, target, 1, &mesh), ==, 2);
  g_assert_cmpuint (mesh.count, ==, 1);
  mesh.y_up = mesh.v_up = true;
  nf_mesh (&slice, target, 1, &mesh);
  g_assert_cmpmem (vertices, sizeof vertices, expected, sizeof expected);
  assert_ints (indices, 0, 3, 2, 0, 2, 1, 4, 7, 6, 4, 6, 5);

  mesh = (NfMesh){ vertices, NULL, 1 };
  nf_mesh (&slice, target, 1, &mesh);
  g_assert_true (vertices[2].u == 4 && vertices[2].v == 5);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/quads/plain-frame", test_plain_frame);
  g_test_add_func ("/quads/random", test_random);
  g_test_add_func ("/quads/clipped", test_clipped);
  g_test_add_func ("/quads/huge-source", test_huge_source);
  g_test_add_func ("/quads/huge-counts", test_huge_counts);
  g_test_add_func ("/mesh/batch", test_mesh_batch);
  g_test_add_func ("/mesh/random", test_random_meshes);
  return g_test_run ();
}
