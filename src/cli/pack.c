#include "doc/pack/pack.h"

#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/command.h"
#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/project-io/save-packed.h"

static void
report (const NfPacking *packing, const NfFileSet *output)
{
  const NfProject *full = packing->levels->pdata[0];
  g_autoptr (GPtrArray) pages = nf_slices_sources (full->state->slices);

  for (guint i = 0; i < output->files->len; i++)
    {
      const NfOutputFile *file = output->files->pdata[i];
      g_autofree char *shown = nf_path_display (file->path);

      if (file->is_removal)
        nf_command_say (_ ("no longer exported, so removed: %s"), shown);
      else
        nf_command_print_path (file->path);
    }
  nf_command_say (ngettext ("%lld pixels became %lld (%+.1f%%), on %u page that is %.1f%% full",
                            "%lld pixels became %lld (%+.1f%%), on %u pages that are %.1f%% full",
                            pages->len),
                  (long long) packing->area_before, (long long) packing->area_after,
                  100.0 * (double) packing->area_after / (double) packing->area_before - 100,
                  pages->len, 100 * packing->fill);
}

static gboolean
pack (const NfProject *project,
      const NfPackOptions *options,
      const char *path,
      gboolean force,
      GError **error)
{
  g_autoptr (GPtrArray) inputs = nf_project_list_files (project);
  g_autoptr (NfPacking) packing = nf_pack (project, options, NULL, NULL, NULL, error);
  g_autoptr (NfFileSet) output = packing ? nf_packing_prepare (packing, path, error) : NULL;
  g_autoptr (GPtrArray) foreign =
    output != NULL && !force ? nf_packing_find_foreign (output, path) : NULL;

  if (foreign != NULL && foreign->len > 0)
    {
      nf_fail (error, NF_ERROR_CONFLICT, _ ("packing did not write the file that is there"));
      nf_fail_in (error, foreign->pdata[0]);
      return nf_fail_without_force (error);
    }
  if (output == NULL || !nf_file_set_commit (output, inputs, error))
    return FALSE;
  nf_command_say_guesses (project);
  report (packing, output);
  return TRUE;
}

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *extrude_text = NULL;
  g_autofree char *size_text = NULL;
  g_autofree char *mips_text = NULL;
  g_autofree char *path = NULL;
  gboolean force = FALSE;
  NfPackOptions options = NF_PACK_DEFAULTS;
  const GOptionEntry entries[] = {
    { "shrink", 0, 0, G_OPTION_ARG_NONE, &options.shrink,
      N_ ("Cut flat and repeating middles to the least that draws the same") },
    { "extrude", 0, 0, G_OPTION_ARG_FILENAME, &extrude_text,
      N_ ("Repeat each slice’s edge outward by this many pixels (default 1)"), "N" },
    { "max-size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
      N_ ("The longest side of a page (default 4096)"), "N" },
    { "power-of-two", 0, 0, G_OPTION_ARG_NONE, &options.power_of_two,
      N_ ("Make each side of a page a power of two") },
    { "mips", 0, 0, G_OPTION_ARG_FILENAME, &mips_text,
      N_ ("Also write this many levels, each half the size of the last"), "N" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace files that Ninefold did not write") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("Write this document, with the pages beside it"), N_ ("DOC.nine.json") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NfOverrides) overrides = { 0 };
  g_auto (GStrv) inputs = NULL;
  g_autoptr (NfProject) project = NULL;
  NfOpenOptions opening = { 0 };

  nf_overrides_add_options (&overrides, context);
  inputs = nf_command_parse (context, entries, arguments, error);
  if (inputs == NULL || !nf_overrides_parse (&overrides, &opening, error) ||
      !nf_parse_int ("--extrude", extrude_text, 0, NF_MAX_EXTRUDE, &options.extrude, error) ||
      !nf_parse_int ("--max-size", size_text, 1, NF_MAX_SIDE, &options.max_size, error) ||
      !nf_parse_int ("--mips", mips_text, 0, NF_MAX_MIPS, &options.mips, error) ||
      !nf_parse_document_name (path, error))
    return FALSE;

  project = nf_command_open (inputs, &opening, error);
  return project != NULL && pack (project, &options, path, force, error);
}

const NfCommand nf_command_pack = {
  "pack",
  N_ ("INPUT… -o DOC.nine.json"),
  N_ ("Put the slices on atlas pages, with a new document."),
  run,
};
