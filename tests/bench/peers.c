/* nf_draw beside other libraries. */

#include <math.h>

#include "bench/core.h"
#include "bench/drawing.h"
#include "bench/measure.h"
#include "bench/stage.h"

/* Peers round their blends and weights, and step through a stretch, a little differently. */
#define TOLERANCE 2
#define FILTERED_TOLERANCE 16
#define LEAST_AGREEMENT 0.9

#define BUTTON_HEIGHT 48 /* at most */

#ifndef HAVE_QT
const Painter painter_qt = { "Qt" };
#endif
#ifndef HAVE_SDL3
const Painter painter_sdl3_surface = { "SDL3 surface" };
const Painter painter_sdl3_renderer = { "SDL3 renderer" };
#endif

static const Painter *const peers[] = { &painter_cairo, &painter_qt, &painter_sdl3_surface,
                                        &painter_sdl3_renderer };

static const struct
{
  const char *name;
  DrawFunc *draw;
} builds[] = { { "128-bit", draw_no_avx2 }, { "default", nf_draw } };

/* The runners of a race, after one for each build. Each peer runs twice: also with art that was
 * enlarged beforehand. */
enum
{
  N_PEERS = G_N_ELEMENTS (peers),
  N_BUILDS = G_N_ELEMENTS (builds),
  MEMSET = N_BUILDS,
  PEERS,
  ENLARGED_PEERS = PEERS + N_PEERS,
  N_RUNNERS = ENLARGED_PEERS + N_PEERS,
};

static const Shape shapes[] = {
  { 24, 8, { 96, 32 }, 1 },       { 16, 4, { 128, 48 }, 2 },     { 24, 8, { 330, 180 }, 3 },
  { 64, 16, { 400, 300 }, 1 },    { 128, 32, { 1280, 720 }, 2 }, { 24, 8, { 1920, 1080 }, 4 },
  { 256, 64, { 1920, 1080 }, 1 }, { 48, 16, { 3840, 2160 }, 4 },
};

/* How many times as fast one runner is as another, over many cases. */
typedef struct
{
  int cases;
  double log_sum, worst;
} Lead;

/* Against the best peer. */
typedef struct
{
  const char *name;
  const char *target;
  Lead ours[N_BUILDS], ours_against_enlarged[N_BUILDS], limit;
  double disagreement;
} Contest;

enum
{
  COPYING,
  BLENDING,
  FILTERING,
  BUTTONS, /* the smallest cases of the first two, again */
  EMPTY_CENTERS,
  N_CONTESTS
};

static const struct
{
  const char *name;
  int contest;
  ArtKind kind;
} columns[] = {
  { "Copy", COPYING, ART_SOLID },
  { "Blend, opaque", BLENDING, ART_OPAQUE },
  { "Blend, empty centre", EMPTY_CENTERS, ART_CLEAR },
  { "Blend, translucent", BLENDING, ART_TRANSLUCENT },
  { "Copy, linear", FILTERING, ART_SOLID }, /* only stretched, and from the same art */
};

static void
add_ratio (Lead *lead, double ratio)
{
  lead->worst = lead->cases++ == 0 ? ratio : fmin (lead->worst, ratio);
  lead->log_sum += log (ratio);
}

static double
get_mean (Lead lead)
{
  return exp (lead.log_sum / lead.cases);
}

/* Which of the first `count` peers took the least time. */
static int
find_best (const Runner *runners, int count)
{
  int best = 0;

  for (int i = 1; i < count; i++)
    if (runners[PEERS + i].seconds < runners[PEERS + best].seconds)
      best = i;
  return best;
}

static double
measure_agreement (const NfColor *a, const NfColor *b, gsize count, int tolerance)
{
  gsize alike = 0;

  for (gsize i = 0; i < count; i++)
    alike += abs (a[i].r - b[i].r) <= tolerance && abs (a[i].g - b[i].g) <= tolerance &&
             abs (a[i].b - b[i].b) <= tolerance;
  return (double) alike / count;
}

static const NfColor *
draw_afresh (Stage *stage, const Runner *runner)
{
  stage_wipe (stage);
  runner->run (runner->data);
  return stage->job.screen.pixels;
}

/* A race is fair only if all draw the same picture. Returns the lowest share of pixels alike. */
static double
compare_pictures (Stage *stage, const Runner *runners)
{
  const gsize size = stage_get_screen_size (stage);
  g_autofree NfColor *ours = g_memdup2 (draw_afresh (stage, &runners[0]), size);
  const int tolerance = stage->job.filtered ? FILTERED_TOLERANCE : TOLERANCE;
  double least = 1;

  for (int i = 1; i < N_BUILDS; i++)
    if (memcmp (ours, draw_afresh (stage, &runners[i]), size) != 0)
      g_error ("The %s build draws other pixels", builds[i].name);
  for (int i = PEERS; i < N_RUNNERS; i++)
    {
      if (runners[i].run != NULL)
        least = fmin (
          least, measure_agreement (ours, draw_afresh (stage, &runners[i]), size / 4, tolerance));
      if (least < LEAST_AGREEMENT)
        g_error ("%s draws only %.0f%% of the pixels as Ninefold does",
                 peers[(i - PEERS) % N_PEERS]->name, 100 * least);
    }
  return least;
}

static void
enter_peers (Runner *runners, Job job)
{
  for (int i = 0; i < N_PEERS; i++)
    if (peers[i]->draw != NULL)
      runners[i] = (Runner){ peers[i]->draw, peers[i]->prepare (&job) };
}

static void
score_race (Contest *contest, const Runner *runners, double agreement)
{
  const double theirs = runners[PEERS + find_best (runners, N_PEERS)].seconds;
  const double enlarged = runners[PEERS + find_best (runners, 2 * N_PEERS)].seconds;

  for (int i = 0; i < N_BUILDS; i++)
    {
      add_ratio (&contest->ours[i], theirs / runners[i].seconds);
      add_ratio (&contest->ours_against_enlarged[i], enlarged / runners[i].seconds);
    }
  add_ratio (&contest->limit, theirs / runners[MEMSET].seconds);
  contest->disagreement = fmax (contest->disagreement, 1 - agreement);
}

static void
print_race (const Runner *runners)
{
  const int best = find_best (runners, N_PEERS);
  const double theirs = runners[PEERS + best].seconds;

  g_print (" | **%.1f× / %.1f×**", theirs / runners[0].seconds, theirs / runners[1].seconds);
  bench_print_number (" (", theirs * 1e6);
  g_print (" %.*s)", (int) strcspn (peers[best]->name, " "), peers[best]->name);
}

static void
run_case (Contest *contests, int contest, const Shape *shape, ArtKind kind, bool tiled)
{
  g_auto (Stage) stage = stage_new (shape, kind);
  Drawing drawings[N_BUILDS];
  Runner runners[N_RUNNERS] = { [MEMSET] = { stage_wipe, &stage } };
  double agreement;

  stage.job.tiled = tiled;
  stage.job.filtered = contest == FILTERING;
  for (int i = 0; i < N_BUILDS; i++)
    {
      drawings[i] = drawing_from_job (&stage.job, builds[i].draw);
      runners[i] = (Runner){ drawing_run, &drawings[i] };
    }
  enter_peers (runners + PEERS, stage.job);
  if (shape->scale > 1 && !stage.job.filtered)
    enter_peers (runners + ENLARGED_PEERS, stage_enlarge (&stage));
  bench_race (runners, N_RUNNERS);
  print_race (runners);
  agreement = compare_pictures (&stage, runners);
  score_race (&contests[contest], runners, agreement);
  if (shape->target.h <= BUTTON_HEIGHT && contest <= BLENDING)
    score_race (&contests[BUTTONS], runners, agreement);
  for (int i = PEERS; i < N_RUNNERS; i++)
    g_clear_pointer (&runners[i].data, peers[(i - PEERS) % N_PEERS]->finish);
}

static void
run_row (Contest *contests, const Shape *shape, bool tiled)
{
  g_autofree char *name = shape_describe (shape);

  g_print ("| %s, %s", name, tiled ? "tile" : "stretch");
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    if (tiled && columns[i].contest == FILTERING)
      g_print (" |");
    else
      run_case (contests, columns[i].contest, shape, columns[i].kind, tiled);
  g_print (" |\n");
}

static void
print_contest (const Contest *contest)
{
  g_autofree char *measure = g_strconcat (contest->name, ", against the best peer", NULL);

  g_print ("| %s | %.1f× / %.1f× | %.1f× / %.1f× | %.1f× | %.0f%% |\n", contest->name,
           contest->ours[0].worst, contest->ours[1].worst,
           get_mean (contest->ours_against_enlarged[0]),
           get_mean (contest->ours_against_enlarged[1]), get_mean (contest->limit),
           floor (100 * (1 - contest->disagreement)));
  bench_print_headline (
    measure, contest->target, "**%.1f×** as fast in the %s build, **%.1f×** in the %s",
    get_mean (contest->ours[0]), builds[0].name, get_mean (contest->ours[1]), builds[1].name);
}

static void
print_worst (const Contest *contests)
{
  double worst[N_BUILDS] = { INFINITY, INFINITY };

  for (int i = 0; i < N_CONTESTS * N_BUILDS; i++)
    worst[i % N_BUILDS] =
      fmin (worst[i % N_BUILDS], contests[i / N_BUILDS].ours[i % N_BUILDS].worst);
  bench_print_headline ("The worst case of those", "≥ 1× and 1×", "**%.1f×** and **%.1f×**",
                        worst[0], worst[1]);
}

void
bench_peers (void)
{
  g_autoptr (GString) heading =
    g_string_new ("`nf_draw`'s lead, 128-bit / default (the best peer, in µs)");
  Contest contests[N_CONTESTS] = {
    { "Copying", "≥ 3× and 4×" },           { "Blending", "≥ 3× and 4×" },
    { "Linear filtering", "≥ 2× and 3×" },  { "A button", "≥ 3× and 4×" },
    { "Blending an empty centre", "none" },
  };

  for (int i = 0; i < N_PEERS; i++)
    g_print ("%s %s%s", peers[i]->name,
             peers[i]->draw != NULL ? peers[i]->get_version () : "is absent, and skipped",
             i + 1 < N_PEERS ? "; " : ".\n");
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    g_string_append_printf (heading, " | %s", columns[i].name);
  bench_print_heading (heading->str);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (shapes); i++)
    run_row (contests, &shapes[i / 2], i % 2 != 0);

  bench_print_heading ("Lead, 128-bit / default | At worst | If peers enlarge their art first | "
                       "Of `memset` | Pixels alike");
  for (int i = 0; i < N_CONTESTS; i++)
    print_contest (&contests[i]);
  print_worst (contests);
}
