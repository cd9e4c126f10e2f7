#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/command.h"
#include "doc/base/path.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/project-io/export.h"

typedef struct
{
  NfOpenOptions opening;
  GPtrArray *given; /* the preset that --to names, or none: each document then runs its own */
  gboolean quiet;

  /* These go on top of what each preset says. */
  int scale;
  gboolean strict, embed;
} Request;

static GPtrArray *
adjust_presets (const GPtrArray *presets, const Request *request)
{
  GPtrArray *adjusted = nf_export_presets_new ();

  for (guint i = 0; i < presets->len; i++)
    {
      NfExportPreset *preset = nf_export_preset_copy (presets->pdata[i]);

      preset->scale = request->scale > 0 ? request->scale : preset->scale;
      preset->strict |= request->strict;
      preset->embed |= request->embed;
      g_ptr_array_add (adjusted, preset);
    }
  return adjusted;
}

static gboolean
prepare (char **inputs, const Request *request, GPtrArray *exports, GError **error)
{
  g_autoptr (NfProject) project = nf_command_open (inputs, &request->opening, error);
  g_autoptr (GPtrArray) presets = NULL;
  GPtrArray *prepared;

  if (project == NULL)
    return FALSE;
  presets =
    adjust_presets (request->given->len > 0 ? request->given : project->state->exports, request);
  if (presets->len == 0)
    {
      nf_fail_usage (error, _ ("it remembers no exports, so give --to TARGET and -o FOLDER"));
      return nf_fail_in (error, inputs[0]);
    }
  prepared = nf_export_prepare_all (project, presets, error);
  if (prepared != NULL)
    g_ptr_array_extend_and_steal (exports, prepared);
  return prepared != NULL;
}

static void
report (const NfExport *export, gboolean quiet)
{
  nf_command_say_guesses (export->project);
  nf_command_say_each (export->losses);
  if (quiet)
    return;
  nf_command_say_each (export->notes);
  for (guint i = 0; i < export->output->files->len; i++)
    nf_command_print_path (((const NfOutputFile *) export->output->files->pdata[i])->path);
}

/* Beside the art, a name such as panel@2x.png may be the artist's, and nobody is there to ask. */
static void
spare_art (const NfExport *export)
{
  g_autoptr (GPtrArray) sources = nf_slices_sources (export->project->state->slices);
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *destination = nf_path_real (export->preset->folder);
  gboolean is_beside_art = FALSE;

  for (guint i = 0; i < sources->len && !is_beside_art; i++)
    {
      const char *path = ((const NfImageSource *) sources->pdata[i])->path;

      if (path != NULL && g_hash_table_add (folders, g_path_get_dirname (path)))
        {
          g_autofree char *folder = g_path_get_dirname (path);
          g_autofree char *real = nf_path_real (folder);

          is_beside_art = g_str_equal (real, destination);
        }
    }
  for (guint i = 0; is_beside_art && i < export->output->files->len; i++)
    {
      NfOutputFile *file = export->output->files->pdata[i];

      file->spares_art = file->image != NULL;
    }
}

static gboolean
commit (const GPtrArray *exports, const Request *request, GError **error)
{
  for (guint i = 0; i < exports->len; i++)
    spare_art (exports->pdata[i]);
  if (!nf_export_commit_all (exports, error))
    return FALSE;
  for (guint i = 0; i < exports->len; i++)
    report (exports->pdata[i], request->quiet);
  return TRUE;
}

/* Nothing is written until every export is ready, so a failure leaves no part behind. */
static gboolean
export_all (char **inputs, const Request *request, GError **error)
{
  g_autoptr (GPtrArray) exports = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_export_free);

  if (request->given->len > 0)
    return prepare (inputs, request, exports, error) && commit (exports, request, error);
  for (guint i = 0; inputs[i] != NULL; i++)
    if (!prepare ((char *[]){ inputs[i], NULL }, request, exports, error))
      return FALSE;
  return commit (exports, request, error);
}

static gboolean
check_destination (const char *target, const char *folder, GError **error)
{
  const NfFormat *format;

  if ((target == NULL) != (folder == NULL))
    return nf_fail_usage (error, _ ("--to TARGET and -o FOLDER go together"));
  return nf_parse_target (target, &format, error);
}

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *target = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *scale_text = NULL;
  g_autoptr (GPtrArray) given = nf_export_presets_new ();
  Request request = { .given = given };
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &target,
      N_ ("Write this target, in place of the document’s own exports"), N_ ("TARGET") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_ ("Write into this folder"),
      N_ ("FOLDER") },
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text, N_ ("Enlarge the art and the numbers"),
      "N" },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &request.strict,
      N_ ("Fail if the target would lose anything") },
    { "embed", 0, 0, G_OPTION_ARG_NONE, &request.embed,
      N_ ("Put the pixels in the exported file, where the target can") },
    { "quiet", 'q', 0, G_OPTION_ARG_NONE, &request.quiet,
      N_ ("Leave out the list of files and the notes on the engine") },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *targets = nf_format_list_targets ();
  g_autofree char *description = g_strdup_printf (_ ("Targets: %s"), targets);
  g_auto (NfOverrides) overrides = { 0 };
  g_auto (GStrv) inputs = NULL;

  g_option_context_set_description (context, description);
  nf_overrides_add_options (&overrides, context);
  inputs = nf_command_parse (context, entries, arguments, error);
  if (inputs == NULL || !nf_overrides_parse (&overrides, &request.opening, error) ||
      !nf_parse_int ("--scale", scale_text, 1, NF_MAX_SCALE, &request.scale, error) ||
      !check_destination (target, folder, error))
    return FALSE;

  if (target != NULL)
    g_ptr_array_add (given, nf_export_preset_new (target, folder));
  return export_all (inputs, &request, error);
}

const NfCommand nf_command_export = {
  "export",
  N_ ("INPUT… [--to TARGET -o FOLDER]"),
  N_ ("Write all that an engine needs into a folder."),
  run,
};
