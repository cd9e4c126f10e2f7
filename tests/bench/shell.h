/* Running commands, and what they cost. */

#pragma once

#include <glib.h>

typedef struct
{
  double seconds, processor_seconds;
  double mebibytes; /* the peak */
} Cost;

/* A command is a line for `sh`, run in `folder`. Its failure ends the benchmark. */
void shell_run (const char *folder, const char *command);

/* The same, returning what it printed. */
char *shell_read (const char *folder, const char *command);

typedef struct
{
  const char *folder, *command;
  gboolean reports_findings; /* then a status of 1 is no failure */
  Cost cost;
} Contender;

/* Runs the two in turns, and gives each its lowest costs. Each run finds an empty folder "out". */
void shell_race (Contender *first, Contender *second, int rounds);
