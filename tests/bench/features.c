/* What each option of nf_draw costs, beside plain drawing. */

#include "bench/core.h"
#include "bench/drawing.h"
#include "bench/measure.h"
#include "bench/stage.h"

#define HUGE_SIDE 1000000

static const Shape shapes[] = {
  { 24, 8, { 96, 32 }, 1 },
  { 64, 16, { 400, 300 }, 2 },
  { 256, 64, { 1920, 1080 }, 1 },
};

typedef struct
{
  const char *name;
  NfBlend blend;
  NfFill fill;
  NfFilter filter;
  bool tinted, pinned, clipped, hollow;
  bool on_clear; /* the screen is wiped clear before each draw, within the time */
} Feature;

static const Feature features[] = {
  { "Copy", NF_COPY },
  { "Copy, tint", NF_COPY, .tinted = true },
  { "Copy, round", NF_COPY, NF_ROUND },
  { "Copy, mirror", NF_COPY, NF_MIRROR },
  { "Copy, two pins an axis", NF_COPY, .pinned = true },
  { "Copy, linear", NF_COPY, .filter = NF_LINEAR },
  { "Copy, linear centre", NF_COPY, .filter = NF_LINEAR_CENTER },
  { "Copy, tile, clipped from a million pixels a side", NF_COPY, NF_TILE, .clipped = true },
  { "Premultiplied alpha", NF_OVER_PREMULTIPLIED },
  { "Premultiplied alpha, linear", NF_OVER_PREMULTIPLIED, .filter = NF_LINEAR },
  { "Premultiplied alpha, centre hidden", NF_OVER_PREMULTIPLIED, .hollow = true },
  { "Straight alpha", NF_OVER },
  { "Straight alpha, after clearing the screen", NF_OVER, .on_clear = true },
};

static void
run_on_clear (gpointer drawing)
{
  const NfBitmap *screen = &((Drawing *) drawing)->screen;

  memset (screen->pixels, 0, (gsize) screen->stride * screen->height);
  drawing_run (drawing);
}

static Drawing
arrange (const Job *job, const Feature *feature, DrawFunc *draw)
{
  const int first = job->border + 1, last = job->straight.width - first;
  Drawing drawing = drawing_from_job (job, draw);

  drawing.options = (NfDrawOptions){ 0, feature->blend, { 250, 200, 150, 255 }, feature->tinted };
  drawing.slice.fill = (NfFills){ feature->fill, feature->fill };
  drawing.slice.filter = feature->filter;
  drawing.slice.hide = feature->hollow ? NF_HIDE (NF_MIDDLE) : 0;
  if (feature->blend == NF_OVER)
    drawing.sheet = job->straight;
  if (feature->pinned)
    drawing.slice.pins.x = drawing.slice.pins.y =
      (NfBands){ 2, { { first, first + 2 }, { last - 2, last } } };
  if (feature->clipped)
    drawing.target = (NfRect){ -HUGE_SIDE / 2, -HUGE_SIDE / 2, HUGE_SIDE, HUGE_SIDE };
  return drawing;
}

static void
time_feature (const Feature *feature, const Shape *shape)
{
  DrawFunc *const builds[] = { draw_no_simd, draw_no_avx2, nf_draw };
  g_auto (Stage) stage = stage_new (shape, ART_TRANSLUCENT);
  Drawing drawings[G_N_ELEMENTS (builds)];
  Runner runners[G_N_ELEMENTS (builds)];

  for (gsize i = 0; i < G_N_ELEMENTS (builds); i++)
    {
      drawings[i] = arrange (&stage.job, feature, builds[i]);
      runners[i] = (Runner){ feature->on_clear ? run_on_clear : drawing_run, &drawings[i] };
    }
  bench_race (runners, G_N_ELEMENTS (runners));
  for (gsize i = 0; i < G_N_ELEMENTS (runners); i++)
    bench_print_number (i == 0 ? " | " : " / ", runners[i].seconds * 1e6);
}

void
bench_features (void)
{
  g_autoptr (GString) columns = g_string_new ("Translucent art, µs: plain C / 128-bit / default");

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *name = shape_describe (&shapes[i]);

      g_string_append_printf (columns, " | %s", name);
    }
  bench_print_heading (columns->str);
  for (gsize row = 0; row < G_N_ELEMENTS (features); row++)
    {
      g_print ("| %s", features[row].name);
      for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
        time_feature (&features[row], &shapes[i]);
      g_print (" |\n");
    }
}
