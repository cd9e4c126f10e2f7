/* Timing, and printing the results as Markdown. */

#pragma once

#include <glib.h>

typedef struct
{
  void (*run) (gpointer data); /* NULL for a runner that sits this race out */
  gpointer data;
  double seconds; /* of processor time, for one call */
} Runner;

/* Gives each runner its best time. They take turns, so that a busy spell slows them all alike. */
void bench_race (Runner *runners, int count);

/* A section's title, and the machine that it is measured on. */
void bench_print_title (const char *title);

/* The top of a table, from its column names with " | " between them. */
void bench_print_heading (const char *columns);

/* The next cell of a row: a number, to about three digits. A skipped runner's time is infinite. */
void bench_print_cell (double value);
