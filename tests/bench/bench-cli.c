/* The command line beside aapt, and how its costs grow with its input. */

#include <locale.h>
#include <math.h>

#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/shell.h"
#include "doc/formats/format.h"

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

typedef struct
{
  double time, memory;
} Ratios;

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
  "render kit.nine.json -o out/a.png",
  "check kit.nine.json",
  "pack kit.nine.json --shrink -o out/a.nine.json",
  "export kit.nine.json --to android -o out",
  "export kit.nine.json --to c -o out",
  "export kit.nine.json --to json -o out",
  NULL,
};

static const Growth growths[] = {
  { "400 and 4,000 slices", { 400, 4000 }, { 24, 24 }, slice_commands, TRUE },
  { "1 and 10 megapixels", { 1, 1 }, { 1000, 3162 }, pixel_commands, FALSE },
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

  shell_run (folder, "mkdir res && mv android res/drawable");
  shell_race (&ours, &aapt, ROUNDS_WITH_AAPT);
  shell_run (folder, all_written); /* aapt's status does not tell */
  bench_print_heading (G_STRINGIFY (PATCHES) " nine-patches | Elapsed, ms | Processor, ms | MiB");
  print_contender (&ours);
  print_contender (&aapt);
  g_print ("\nNinefold is **%.1f×** as fast in elapsed time, and %.1f× in processor time.\n",
           aapt.cost.seconds / ours.cost.seconds,
           aapt.cost.processor_seconds / ours.cost.processor_seconds);
}

static void
print_growth (double small, double large, double *worst)
{
  bench_print_cell (small);
  bench_print_cell (large);
  g_print (" | **%.1f**", large / small);
  *worst = fmax (*worst, large / small);
}

static void
grow_command (char *const *folders, const char *arguments, Ratios *worst)
{
  g_autofree char *command = g_strconcat ("ninefold-cli ", arguments, NULL);
  const gboolean is_check = g_str_has_prefix (arguments, "check");
  Contender small = { folders[0], command, is_check }, large = { folders[1], command, is_check };

  shell_race (&small, &large, ROUNDS);
  g_print ("| `%s`", arguments);
  print_growth (small.cost.processor_seconds * 1e3, large.cost.processor_seconds * 1e3,
                &worst->time);
  print_growth (small.cost.mebibytes, large.cost.mebibytes, &worst->memory);
  g_print (" |\n");
}

static void
run_growth (const char *root, const Growth *growth)
{
  g_autofree char *small = make_kit (root, growth->counts[0], growth->sides[0]);
  g_autofree char *large = make_kit (root, growth->counts[1], growth->sides[1]);
  g_autofree char *columns = g_strconcat (
    growth->title, " | Small, ms | Large, ms | Ratio | Small, MiB | Large, MiB | Ratio", NULL);
  char *const folders[] = { small, large };
  Ratios worst = { 0 };

  bench_print_heading (columns);
  for (const char *const *arguments = growth->commands; *arguments != NULL; arguments++)
    grow_command (folders, *arguments, &worst);
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    {
      g_autofree char *arguments =
        g_strdup_printf ("export kit.nine.json --to %s -o out", (*format)->id);

      if (growth->exports_to_all && (*format)->write != NULL)
        grow_command (folders, arguments, &worst);
    }
  g_print ("\nAt worst, ten times the input took **%.1f×** the time and **%.1f×** the memory.\n",
           worst.time, worst.memory);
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
  g_setenv ("XDG_STATE_HOME", root, TRUE);

  bench_print_title ("The command line");
  if (aapt != NULL)
    race_aapt (root);
  else
    g_print ("aapt is absent, and skipped.\n");
  for (gsize i = 0; i < G_N_ELEMENTS (growths); i++)
    run_growth (root, &growths[i]);
  shell_run (root, "rm -r \"$PWD\"");
  return 0;
}
