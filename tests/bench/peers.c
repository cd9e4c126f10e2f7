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

#ifndef HAVE_QT
const Painter painter_qt = { "Qt" };
#endif
#ifndef HAVE_SDL3
const Painter painter_sdl3_surface = { "SDL3 surface" };
const Painter painter_sdl3_renderer = { "SDL3 renderer" };
#endif

static const Painter *const peers[] = { &painter_cairo, &painter_qt, &painter_sdl3_surface,
                                        &painter_sdl3_renderer };

/* The runners of a race. Each peer runs twice: also with art that was enlarged beforehand. */
enum
{
  N_PEERS = G_N_ELEMENTS (peers),
  NINEFOLD = 0,
  MEMSET,
  PEERS,
  ENLARGED_PEERS = PEERS + N_PEERS,
  N_RUNNERS = ENLARGED_PEERS + N_PEERS,
};

static const Shape shapes[] = {
  { 24, 8, { 96, 32 }, 1 },       { 16, 4, { 128, 48 }, 2 },     { 24, 8, { 330, 180 }, 3 },
  { 64, 16, { 400, 300 }, 1 },    { 128, 32, { 1280, 720 }, 2 }, { 24, 8, { 1920, 1080 }, 4 },
  { 256, 64, { 1920, 1080 }, 1 }, { 48, 16, { 3840, 2160 }, 4 },
};

static const char *const art_names[] = { "solid", "opaque", "clear", "translucent" };

/* How many times as fast one runner is as another, over many cases. */
typedef struct
{
  int cases;
  double log_sum, worst;
} Lead;

typedef struct
{
  Lead ours, limit;
} Leads;

typedef struct
{
  const char *title;
  ArtKind first_kind, last_kind;
  bool filtered; /* then only stretched, and from the same art */
  Leads same_art, enlarged_art;
} Table;

static void
add_ratio (Lead *lead, double ratio)
{
  lead->worst = lead->cases++ == 0 ? ratio : fmin (lead->worst, ratio);
  lead->log_sum += log (ratio);
}

/* Against the best of the first `count` peers, whose time this returns. */
static double
add_race (Leads *leads, const Runner *runners, int count)
{
  double best = INFINITY;

  for (int i = 0; i < count; i++)
    best = fmin (best, runners[PEERS + i].seconds);
  add_ratio (&leads->ours, best / runners[NINEFOLD].seconds);
  add_ratio (&leads->limit, best / runners[MEMSET].seconds);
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
  g_autofree NfColor *ours = g_memdup2 (draw_afresh (stage, &runners[NINEFOLD]), size);
  const int tolerance = stage->job.filtered ? FILTERED_TOLERANCE : TOLERANCE;
  double least = 1;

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
print_race (Table *table, const Runner *runners)
{
  const double best = add_race (&table->same_art, runners, N_PEERS);
  const double best_enlarged = add_race (&table->enlarged_art, runners, 2 * N_PEERS);

  for (int i = 0; i < ENLARGED_PEERS; i++)
    bench_print_cell (runners[i].seconds * 1e6);
  g_print (" | **%.1f** | %.1f", best / runners[NINEFOLD].seconds,
           best_enlarged / runners[NINEFOLD].seconds);
}

static void
run_case (Table *table, const Shape *shape, ArtKind kind, bool tiled)
{
  g_auto (Stage) stage = stage_new (shape, kind);
  g_autofree char *name = shape_describe (shape);
  Drawing drawing;
  Runner runners[N_RUNNERS] = { { drawing_run, &drawing }, { stage_wipe, &stage } };

  stage.job.tiled = tiled;
  stage.job.filtered = table->filtered;
  drawing = drawing_from_job (&stage.job);
  enter_peers (runners + PEERS, stage.job);
  if (shape->scale > 1 && !table->filtered)
    enter_peers (runners + ENLARGED_PEERS, stage_enlarge (&stage));
  bench_race (runners, N_RUNNERS);

  g_print ("| %s, %s, %s", name, tiled ? "tile" : "stretch", art_names[kind]);
  print_race (table, runners);
  g_print (" | %.0f%% |\n", floor (100 * compare_pictures (&stage, runners)));
  for (int i = PEERS; i < N_RUNNERS; i++)
    g_clear_pointer (&runners[i].data, peers[(i - PEERS) % N_PEERS]->finish);
}

static void
run_table (Table *table)
{
  g_autoptr (GString) columns = g_string_new (NULL);

  g_string_printf (columns, "%s, µs | Ninefold | `memset`", table->title);
  for (int i = 0; i < N_PEERS; i++)
    g_string_append_printf (columns, " | %s", peers[i]->name);
  bench_print_heading (g_string_append (columns, " | Ratio | Ratio, enlarged | Alike")->str);
  for (ArtKind kind = table->first_kind; kind <= table->last_kind; kind++)
    for (gsize i = 0; i < 2 * G_N_ELEMENTS (shapes); i += table->filtered ? 2 : 1)
      run_case (table, &shapes[i / 2], kind, i % 2 != 0);
}

static void
print_leads (const char *title, const char *art, const Leads *leads)
{
  g_print ("| %s, %s | **%.1f** | %.1f | %.1f | %.1f |\n", title, art,
           exp (leads->ours.log_sum / leads->ours.cases), leads->ours.worst,
           exp (leads->limit.log_sum / leads->limit.cases), leads->limit.worst);
}

void
bench_peers (void)
{
  Table tables[] = { { "Copying", ART_SOLID, ART_SOLID },
                     { "Blending", ART_OPAQUE, ART_TRANSLUCENT },
                     { "Filtering", ART_SOLID, ART_SOLID, true } };

  g_print ("Peers:");
  for (int i = 0; i < N_PEERS; i++)
    g_print (" %s %s%s", peers[i]->name,
             peers[i]->draw != NULL ? peers[i]->get_version () : "is absent, and skipped",
             i + 1 < N_PEERS ? ";" : ".\n");
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    run_table (&tables[i]);

  bench_print_heading ("Times as fast as the best peer | Geometric mean | Worst case | "
                       "`memset`, mean | `memset`, worst");
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      print_leads (tables[i].title, "the same art", &tables[i].same_art);
      if (!tables[i].filtered)
        print_leads (tables[i].title, "peers' art enlarged", &tables[i].enlarged_art);
    }
}
