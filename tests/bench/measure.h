/* Timing, and printing the results as Markdown. */

#pragma once

#include <glib.h>
#include <time.h>

#define BENCH_WINDOW_WIDTH 1280
#define BENCH_WINDOW_HEIGHT 800

typedef struct
{
  void (*run) (gpointer data); /* NULL for a runner that sits this race out */
  gpointer data;
  double seconds; /* of processor time, for one call */
} Runner;

/* Gives each runner its best time. They take turns, so that a busy spell slows them all alike. */
void bench_race (Runner *runners, int count);

double bench_read_seconds (clockid_t clock);

/* The resident size of this process. */
double bench_read_mebibytes (void);

/* A row for the summary. It is marked with "!", by which `./dev bench` moves it to the top. */
void bench_print_headline (const char *measure, const char *target, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* The top of a table, from its column names with " | " between them. */
void bench_print_heading (const char *columns);

/* A number, to about three digits. A skipped runner's time is infinite. */
void bench_print_number (const char *before, double value);

/* The same, as the next cell of a row. */
void bench_print_cell (double value);
