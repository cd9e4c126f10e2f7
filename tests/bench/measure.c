#include "bench/measure.h"

#include <math.h>

#define ROUNDS 9
#define LAP_SECONDS 0.001
#define SECONDS_A_RUNNER 0.06

double
bench_read_seconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

double
bench_read_mebibytes (void)
{
  g_autofree char *status = NULL;

  if (!g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
    g_error ("Measuring memory needs /proc");
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

/* Enough calls to dwarf reading the clock, after as many that warm the caches. The clock is
 * the whole process's, so that a library's own threads count. */
static void
run_lap (Runner *runner)
{
  const int calls = 1 + (int) (LAP_SECONDS / runner->seconds);
  double start;

  for (int i = 0; i < calls; i++)
    runner->run (runner->data);
  start = bench_read_seconds (CLOCK_PROCESS_CPUTIME_ID);
  for (int i = 0; i < calls; i++)
    runner->run (runner->data);
  runner->seconds =
    fmin (runner->seconds, (bench_read_seconds (CLOCK_PROCESS_CPUTIME_ID) - start) / calls);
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
bench_print_headline (const char *measure, const char *target, const char *format, ...)
{
  g_autofree char *result = NULL;
  va_list args;

  va_start (args, format);
  result = g_strdup_vprintf (format, args);
  va_end (args);
  g_print ("!| %s | %s | %s |\n", measure, result, target);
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
bench_print_number (const char *before, double value)
{
  if (isfinite (value))
    g_print ("%s%.*f", before, (value < 100) + (value < 10), value);
  else
    g_print ("%sskipped", before);
}

void
bench_print_cell (double value)
{
  bench_print_number (" | ", value);
}
