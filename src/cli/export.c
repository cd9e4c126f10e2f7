#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/build-cache.h"
#include "cli/command.h"
#include "doc/base/path.h"
#include "doc/export/run.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/formats/registry.h"

typedef struct
{
  NfOpenOptions opening;
  GPtrArray *given; /* the preset that --to names, or none: each document then runs its own */
  gboolean quiet, force;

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
prepare (char **inputs, const Request *request, NfExportRun *run, GError **error)
{
  g_autoptr (NfProject) project = nf_command_open (inputs, &request->opening, error);
  g_autoptr (GPtrArray) presets = NULL;

  if (project == NULL)
    return FALSE;
  presets =
    adjust_presets (request->given->len > 0 ? request->given : project->state->exports, request);
  if (presets->len == 0)
    {
      nf_fail_usage (error, _ ("it remembers no exports, so give --to TARGET and -o FOLDER"));
      return nf_fail_in (error, inputs[0]);
    }
  nf_export_run_add (run, project, presets);
  return TRUE;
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

static gboolean
commit (NfExportRun *run, const Request *request, GError **error)
{
  if (!nf_export_run_commit (run, NULL, error))
    return nf_export_run_needs_consent (run) && nf_fail_without_force (error);
  for (guint i = 0; i < run->exports->len; i++)
    report (run->exports->pdata[i], request->quiet);
  for (guint i = 0; i < run->removed->len; i++)
    nf_command_say (_ ("no longer exported, so removed: %s"),
                    (const char *) run->removed->pdata[i]);
  return TRUE;
}

static gboolean
prepare_all (char **inputs, const Request *request, NfExportRun *run, GError **error)
{
  if (request->given->len > 0)
    return prepare (inputs, request, run, error);
  for (guint i = 0; inputs[i] != NULL; i++)
    if (!prepare ((char *[]){ inputs[i], NULL }, request, run, error))
      return FALSE;
  return TRUE;
}

/* A document names all that it needs. What other inputs bring depends on their neighbours. */
static gboolean
are_documents (char **inputs)
{
  for (guint i = 0; inputs[i] != NULL; i++)
    if (!nf_path_has_suffix (inputs[i], NF_DOCUMENT_SUFFIX))
      return FALSE;
  return TRUE;
}

/* Nothing is written until every export is ready, so a failure leaves no part behind. */
static gboolean
export_all (char **arguments, char **inputs, const Request *request, GError **error)
{
  g_autoptr (NfBuildCache) cache =
    are_documents (inputs) && !request->force ? nf_build_cache_new (arguments) : NULL;
  g_autoptr (NfExportRun) run = nf_export_run_new ();

  if (cache != NULL && nf_build_cache_replay (cache))
    return TRUE;
  run->force = request->force;
  if (!prepare_all (inputs, request, run, error) || !commit (run, request, error))
    return FALSE;
  if (cache != NULL)
    nf_build_cache_store (cache, run);
  return TRUE;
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
    { "force", 0, 0, G_OPTION_ARG_NONE, &request.force,
      N_ ("Replace files that Ninefold did not write") },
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
  return export_all (arguments, inputs, &request, error);
}

const NfCommand nf_command_export = {
  "export",
  N_ ("INPUT… [--to TARGET -o FOLDER]"),
  N_ ("Write all that an engine needs into a folder."),
  run,
};
