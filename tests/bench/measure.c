#include "bench/measure.h"

#include <math.h>
#include <time.h>

#define ROUNDS 9
#define LAP_SECONDS 0.001
#define SECONDS_A_RUNNER 0.06

/* Of the whole process, so that a library's own threads count. */
static double
processor_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

/* Enough calls to dwarf reading the clock, after one that warms the caches. */
static void
run_lap (Runner *runner)
{
  const int calls = 1 + (int) (LAP_SECONDS / runner->seconds);
  double start;

  runner->run (runner->data);
  start = processor_seconds ();
  for (int i = 0; i < calls; i++)
    runner->run (runner->data);
  runner->seconds = fmin (runner->seconds, (processor_seconds () - start) / calls);
}

void
bench_race (Runner *runners, int count)
{
  for (int i = 0; i < count; i++)
    runners[i].seconds = INFINITY;
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < count; i++)
      if (runners[i].run != NULL && (round < 2 || round * runners[i].seconds < SECONDS_A_RUNNER))
        run_lap (&runners[i]);
}

void
bench_print_title (const char *title)
{
  g_autoptr (GRegex) model = g_regex_new ("model name\\s*: (.*)", 0, 0, NULL);
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);
  g_autofree char *text = NULL, *name = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (g_file_get_contents ("/proc/cpuinfo", &text, NULL, NULL) &&
      g_regex_match (model, text, 0, &match))
    name = g_match_info_fetch (match, 1);
  g_print ("### %s\n\nMeasured on %u cores of %s, with %s and compiler version %s.\n", title,
           g_get_num_processors (), name != NULL ? name : "an unnamed processor", system,
           __VERSION__);
}

void
bench_print_heading (const char *columns)
{
  g_print ("\n| %s |\n|---|", columns);
  for (const char *bar = strchr (columns, '|'); bar != NULL; bar = strchr (bar + 1, '|'))
    g_print ("--:|");
  g_print ("\n");
}

void
bench_print_cell (double value)
{
  if (isfinite (value))
    g_print (" | %.*f", (value < 100) + (value < 10), value);
  else
    g_print (" | skipped");
}
