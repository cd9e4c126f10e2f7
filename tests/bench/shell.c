#include "bench/shell.h"

#include <math.h>
#include <sys/resource.h>

char *
shell_read (const char *folder, const char *command)
{
  const char *argv[] = { "sh", "-c", command, NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *messages = NULL;
  char *output = NULL;
  int status;

  if (!g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                     &messages, &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s\n%s", command, error->message, messages != NULL ? messages : "");
  return output;
}

void
shell_run (const char *folder, const char *command)
{
  g_free (shell_read (folder, command));
}

static double
children_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* GNU time reads the peak, since a child of this process would count our memory as its own. */
static void
run_lap (Contender *contender)
{
  g_autofree char *command =
    g_strconcat ("command time --quiet --format %M --output peak ", contender->command,
                 contender->reports_findings ? " || test $? = 1" : "", NULL);
  g_autofree char *peak_path = g_build_filename (contender->folder, "peak", NULL);
  g_autofree char *peak = NULL;
  Cost *cost = &contender->cost;

  shell_run (contender->folder, "rm -rf out && mkdir out");

  const double processor_start = children_seconds ();
  const gint64 start = g_get_monotonic_time ();

  shell_run (contender->folder, command);
  cost->seconds = fmin (cost->seconds, (g_get_monotonic_time () - start) / 1e6);
  cost->processor_seconds = fmin (cost->processor_seconds, children_seconds () - processor_start);
  if (g_file_get_contents (peak_path, &peak, NULL, NULL))
    cost->mebibytes = fmin (cost->mebibytes, g_ascii_strtod (peak, NULL) / 1024);
}

void
shell_race (Contender *first, Contender *second, int rounds)
{
  first->cost = second->cost = (Cost){ INFINITY, INFINITY, INFINITY };
  for (int round = 0; round < rounds; round++)
    {
      run_lap (first);
      run_lap (second);
    }
}
