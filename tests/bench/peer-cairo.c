/* Nine ready-made patterns, each filling a whole-pixel rectangle. */

#include <cairo.h>

#include "bench/painter.h"

typedef struct
{
  cairo_t *context;
  cairo_pattern_t *patterns[NF_PIECE_COUNT];
  NfRect targets[NF_PIECE_COUNT];
} State;

/* A surface of its own is faster to repeat than a subsurface. */
static cairo_surface_t *
wrap (const NfBitmap *bitmap, NfRect rect)
{
  guint8 *corner = (guint8 *) bitmap->pixels + rect.y * bitmap->stride + rect.x * 4;

  return cairo_image_surface_create_for_data (corner, CAIRO_FORMAT_ARGB32, rect.w, rect.h,
                                              bitmap->stride);
}

static cairo_pattern_t *
new_pattern (const Job *job, NfRect source, NfRect target)
{
  const NfSize tile = { source.w * job->scale, source.h * job->scale };
  const NfSize copy = job->tiled ? tile : (NfSize){ target.w, target.h };
  cairo_surface_t *surface = wrap (&job->premultiplied, source);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (surface);
  cairo_matrix_t matrix;

  cairo_matrix_init_scale (&matrix, (double) source.w / copy.w, (double) source.h / copy.h);
  cairo_matrix_translate (&matrix, -target.x, -target.y);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_filter (pattern, job->filtered ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (pattern, copy.w < target.w || copy.h < target.h ? CAIRO_EXTEND_REPEAT
                                                                            : CAIRO_EXTEND_PAD);
  cairo_surface_destroy (surface);
  return pattern;
}

static gpointer
prepare (const Job *job)
{
  cairo_surface_t *screen =
    wrap (&job->screen, (NfRect){ 0, 0, job->screen.width, job->screen.height });
  State *state = g_new (State, 1);

  state->context = cairo_create (screen);
  cairo_surface_destroy (screen);
  cairo_set_operator (state->context, job->blended ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_SOURCE);
  cairo_set_antialias (state->context, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < NF_PIECE_COUNT; i++)
    {
      NfRect source;

      job_get_piece (job, i, &source, &state->targets[i]);
      state->patterns[i] = new_pattern (job, source, state->targets[i]);
    }
  return state;
}

static void
draw (gpointer data)
{
  const State *state = data;

  for (int i = 0; i < NF_PIECE_COUNT; i++)
    {
      const NfRect target = state->targets[i];

      cairo_set_source (state->context, state->patterns[i]);
      cairo_rectangle (state->context, target.x, target.y, target.w, target.h);
      cairo_fill (state->context);
    }
}

static void
finish (gpointer data)
{
  g_autofree State *state = data;

  cairo_destroy (state->context);
  for (int i = 0; i < NF_PIECE_COUNT; i++)
    cairo_pattern_destroy (state->patterns[i]);
}

const Painter painter_cairo = { "cairo", cairo_version_string, prepare, draw, finish };
