/* The command line beside aapt, and how its costs grow with its input. */

#include <locale.h>
#include <math.h>

#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/shell.h"
#include "doc/base/error.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"

#define PATCHES 500
#define PATCH_SIDE 64
#define ROUNDS 2
#define ROUNDS_WITH_AAPT 7

/* Two kits, of which the second has ten times the slices or the pixels. */
typedef struct
{
  const char *title;
  int counts[2], sides[2];
  const char *const *commands;
  gboolean exports_to_all;
} Growth;

/* The highest value of a measure, and the command that had it. */
typedef struct
{
  const char *measure;
  double value;
  const char *arguments;
} Peak;

enum
{
  TIME_RATIO,
  MEMORY_RATIO,
  LARGE_TIME,
  LARGE_MEMORY,
  N_PEAKS
};

/* Our own exports are the input of these formats' readers. */
static const char *const exported[] = { "android", "libgdx", "rgame", "texturepacker", "unity" };

static const char *const slice_commands[] = {
  "import kit.nine.json -o out/a.nine.json",
  "import android/*.9.png -o out/a.nine.json",
  "import kit.aseprite -o out/a.nine.json",
  "import kit.json -o out/a.nine.json",
  "import kit.tres -o out/a.nine.json",
  "import kit.xml -o out/a.nine.json",
  "import libgdx/kit.atlas -o out/a.nine.json",
  "import rgame/kit.rgame.json -o out/a.nine.json",
  "import texturepacker/kit.atlas.json -o out/a.nine.json",
  "import unity/kit.png.meta -o out/a.nine.json",
  "import kit.png --sheet -o out/a.nine.json",
  "import android -o out/a.nine.json",
  "update tied.nine.json",
  "export states.xml --to android -o out",
  "export states.xml --to c -o out",
  "export states.xml --to css -o out",
  "export states.xml --to godot4 -o out",
  "export states.xml --to libgdx -o out",
  "export states.xml --to love -o out",
  "export states.xml --to unity -o out",
  "render kit.nine.json --slice p0 -o out/a.png",
  "check kit.nine.json",
  "pack kit.nine.json -o out/a.nine.json",
  "pack kit.nine.json --shrink -o out/a.nine.json",
  NULL,
};

static const char *const pixel_commands[] = {
  "import kit.png -o out/a.nine.json",
  "import kit.png --sheet -o out/a.nine.json",
  "import android/p0.9.png -o out/a.nine.json",
  "import kit.aseprite -o out/a.nine.json",
  "import art.bmp -o out/a.nine.json",
  "import art.jpeg -o out/a.nine.json",
  "import art.webp -o out/a.nine.json",
  "render kit.nine.json -o out/a.png",
  "check kit.nine.json",
  "pack kit.nine.json --shrink -o out/a.nine.json",
  "export kit.nine.json --to android -o out",
  "export kit.nine.json --to c -o out",
  "export kit.nine.json --to json -o out",
  NULL,
};

static const Growth growths[] = {
  { "500 to 5,000 slices", { 500, 5000 }, { 24, 24 }, slice_commands, TRUE },
  { "1 to 10 megapixels", { 1, 1 }, { 1000, 3162 }, pixel_commands, FALSE },
};

static char *
make_kit (const char *root, int count, int side)
{
  char *folder = g_strdup_printf ("%s/%d-of-%d", root, count, side);

  inputs_write_kit (folder, count, side);
  for (gsize i = 0; i < G_N_ELEMENTS (exported); i++)
    {
      g_autofree char *command = g_strdup_printf ("ninefold-cli export kit.nine.json --to %s -o %s",
                                                  exported[i], exported[i]);

      shell_run (folder, command);
    }
  shell_run (folder, "ninefold-cli import texturepacker/kit.atlas.json -o tied.nine.json");
  return folder;
}

static void
print_contender (const Contender *contender)
{
  g_print ("| `%s`", contender->command);
  bench_print_cell (contender->cost.seconds * 1e3);
  bench_print_cell (contender->cost.processor_seconds * 1e3);
  bench_print_cell (contender->cost.mebibytes);
  g_print (" |\n");
}

static void
race_aapt (const char *root)
{
  g_autofree char *folder = make_kit (root, PATCHES, PATCH_SIDE);
  g_autofree char *all_written =
    g_strdup_printf ("test $(find out -name '*.9.png' | wc -l) = %d", PATCHES);
  Contender ours = { folder, "ninefold-cli export res/drawable/*.9.png --to android -o out" };
  Contender aapt = { folder, "aapt crunch -S res -C out" };
  g_autofree char *version = shell_read (root, "aapt version");

  g_print ("%s", version);
  shell_run (folder, "mkdir res && mv android res/drawable");
  shell_race (&ours, &aapt, ROUNDS_WITH_AAPT);
  shell_run (folder, all_written); /* aapt's status does not tell */
  bench_print_heading (G_STRINGIFY (PATCHES) " nine-patches | Elapsed, ms | Processor, ms | MiB");
  print_contender (&ours);
  print_contender (&aapt);
  bench_print_headline ("Exporting nine-patches, against `aapt crunch`", "≥ 2×",
                        "**%.1f×** as fast, or %.1f× by processor time",
                        aapt.cost.seconds / ours.cost.seconds,
                        aapt.cost.processor_seconds / ours.cost.processor_seconds);
}

/* Rendering one slice is all loading. An atlas in JSON is the slowest origin to read. */
static void
race_tied (const char *root)
{
  g_autofree char *folder = make_kit (root, NF_MAX_SLICES, 16);
  Contender tied = { folder, "ninefold-cli render tied.nine.json --slice p0 -o a.png" };
  Contender untied = { folder, "ninefold-cli render kit.nine.json --slice p0 -o a.png" };

  shell_race (&tied, &untied, ROUNDS_WITH_AAPT);
  bench_print_heading ("20,000 slices | Elapsed, ms | Processor, ms | MiB");
  print_contender (&tied);
  print_contender (&untied);
  bench_print_headline ("Loading slices that are tied to an atlas, against untied ones", "≤ 2×",
                        "**%.1f×** the time", tied.cost.seconds / untied.cost.seconds);
}

static void
raise_peak (Peak *peak, double value, const char *arguments)
{
  if (value > peak->value)
    *peak = (Peak){ peak->measure, value, arguments };
}

/* The races empty “out” before each run, and leave “kept” as it is. */
static void
race_unchanged (const char *root)
{
  g_autofree char *folder = make_kit (root, 2000, 24);
  Peak worst = { 0 };

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    {
      g_autofree char *fresh =
        g_strdup_printf ("ninefold-cli export kit.nine.json --to %s -o out", (*format)->id);
      g_autofree char *repeated = g_strdup_printf (
        "ninefold-cli export kit.nine.json --to %s -o kept/%s", (*format)->id, (*format)->id);
      Contender first = { folder, fresh }, again = { folder, repeated };

      if ((*format)->write == NULL)
        continue;
      shell_run (folder, repeated);
      shell_race (&first, &again, ROUNDS);
      raise_peak (&worst, again.cost.seconds / first.cost.seconds, (*format)->id);
    }
  bench_print_headline ("Exporting 2,000 unchanged slices again, against the first time", "≤ 0.33×",
                        "**%.2f×** the time at worst, for `%s`", worst.value, worst.arguments);
}

static void
grow_command (char *const *folders, const char *arguments, Peak *peaks)
{
  g_autofree char *command = g_strconcat ("ninefold-cli ", arguments, NULL);
  const gboolean is_check = g_str_has_prefix (arguments, "check");
  Contender small = { folders[0], command, is_check }, large = { folders[1], command, is_check };

  shell_race (&small, &large, ROUNDS);
  g_printerr ("%5.0f → %4.0f ms, %3.0f → %3.0f MiB: %s\n", small.cost.processor_seconds * 1e3,
              large.cost.processor_seconds * 1e3, small.cost.mebibytes, large.cost.mebibytes,
              arguments);
  raise_peak (&peaks[TIME_RATIO], large.cost.processor_seconds / small.cost.processor_seconds,
              arguments);
  raise_peak (&peaks[MEMORY_RATIO], large.cost.mebibytes / small.cost.mebibytes, arguments);
  raise_peak (&peaks[LARGE_TIME], large.cost.processor_seconds * 1e3, arguments);
  raise_peak (&peaks[LARGE_MEMORY], large.cost.mebibytes, arguments);
}

static GStrv
list_commands (const Growth *growth)
{
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();

  g_strv_builder_addv (commands, (const char **) growth->commands);
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    {
      g_autofree char *arguments =
        g_strdup_printf ("export kit.nine.json --to %s -o out", (*format)->id);

      if (growth->exports_to_all && (*format)->write != NULL)
        g_strv_builder_add (commands, arguments);
    }
  return g_strv_builder_end (commands);
}

static void
run_growth (const char *root, const Growth *growth)
{
  g_autofree char *small = make_kit (root, growth->counts[0], growth->sides[0]);
  g_autofree char *large = make_kit (root, growth->counts[1], growth->sides[1]);
  g_auto (GStrv) commands = list_commands (growth);
  g_autofree char *columns = g_strdup_printf ("%s: the worst of %u commands | Value", growth->title,
                                              g_strv_length (commands));
  g_autofree char *measure = g_strconcat ("Any command's growth, ", growth->title, NULL);
  Peak peaks[N_PEAKS] = { { "Growth in time" },
                          { "Growth in memory" },
                          { "Time for the larger, ms" },
                          { "Memory for the larger, MiB" } };

  for (char **arguments = commands; *arguments != NULL; arguments++)
    grow_command ((char *const[]){ small, large }, *arguments, peaks);
  bench_print_heading (columns);
  for (int i = 0; i < N_PEAKS; i++)
    {
      g_print ("| %s: `%s`", peaks[i].measure, peaks[i].arguments);
      bench_print_cell (peaks[i].value);
      g_print (" |\n");
    }
  bench_print_headline (measure, "≤ 12×", "**%.1f×** in time, **%.1f×** in memory",
                        peaks[TIME_RATIO].value, peaks[MEMORY_RATIO].value);
}

int
main (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *root = g_dir_make_tmp ("ninefold-bench-XXXXXX", &error);
  g_autofree char *path = g_strconcat (CLI_FOLDER ":", g_getenv ("PATH"), NULL);
  g_autofree char *aapt = g_find_program_in_path ("aapt");

  if (root == NULL)
    g_error ("%s", error->message);
  setlocale (LC_CTYPE, "");
  g_setenv ("PATH", path, TRUE);
  g_setenv ("XDG_CACHE_HOME", root, TRUE);
  g_setenv ("XDG_STATE_HOME", root, TRUE);

  g_print ("\n### The command line\n\n");
  if (aapt != NULL)
    race_aapt (root);
  else
    g_print ("aapt is absent, and skipped.\n");
  race_tied (root);
  race_unchanged (root);
  for (gsize i = 0; i < G_N_ELEMENTS (growths); i++)
    run_growth (root, &growths[i]);
  shell_run (root, "rm -r \"$PWD\"");
  return 0;
}
