#include "config.h"

#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/command.h"
#include "doc/error.h"
#include "doc/formats/format.h"

/* What the options say, on top of what each plan says. */
typedef struct
{
  int scale;
  gboolean strict, embed;
} Adjustments;

static GPtrArray *
adjust_plans (const GPtrArray *plans, Adjustments adjustments)
{
  GPtrArray *adjusted = nf_plans_new ();

  for (guint i = 0; i < plans->len; i++)
    {
      NfPlan *plan = nf_plan_copy (plans->pdata[i]);

      plan->scale = adjustments.scale > 0 ? adjustments.scale : plan->scale;
      plan->strict |= adjustments.strict;
      plan->embed |= adjustments.embed;
      g_ptr_array_add (adjusted, plan);
    }
  return adjusted;
}

static void
say_each (const GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    nf_command_say ("%s", (const char *) sentences->pdata[i]);
}

static gboolean
run_plans (const NfProject *project, const GPtrArray *plans, GError **error)
{
  g_autoptr (GPtrArray) exports = nf_export_prepare_all (project, plans, error);

  for (guint i = 0; exports != NULL && i < exports->len; i++)
    {
      say_each (((const NfExport *) exports->pdata[i])->losses);
      say_each (((const NfExport *) exports->pdata[i])->notes);
    }
  if (exports == NULL || !nf_export_commit_all (exports, error))
    return FALSE;

  for (guint i = 0; i < exports->len; i++)
    {
      const GPtrArray *files = ((const NfExport *) exports->pdata[i])->output->files;

      for (guint j = 0; j < files->len; j++)
        nf_command_print_path (((const NfOutputFile *) files->pdata[j])->path);
    }
  return TRUE;
}

/* Each document runs its own exports, with its own slices. */
static gboolean
run_remembered (char *input, const NfOpenOptions *opening, Adjustments adjustments, GError **error)
{
  g_autoptr (NfProject) project = nf_command_open ((char *[]){ input, NULL }, opening, error);
  g_autoptr (GPtrArray) plans = project ? adjust_plans (project->exports, adjustments) : NULL;

  if (project == NULL)
    return FALSE;
  if (plans->len > 0)
    return run_plans (project, plans, error);
  nf_fail_usage (error, _("it remembers no exports, so give --to TARGET and -o FOLDER"));
  return nf_fail_in (error, input);
}

static gboolean
run_given (char **inputs,
           const NfOpenOptions *opening,
           NfPlan *plan,
           Adjustments adjustments,
           GError **error)
{
  g_autoptr (GPtrArray) given = nf_plans_new ();
  g_autoptr (GPtrArray) plans = NULL;
  g_autoptr (NfProject) project = nf_command_open (inputs, opening, error);

  g_ptr_array_add (given, nf_plan_ref (plan));
  plans = adjust_plans (given, adjustments);
  return project != NULL && run_plans (project, plans, error);
}

static gboolean
check_destination (const char *target, const char *folder, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if ((target == NULL) != (folder == NULL))
    return nf_fail_usage (error, _("--to TARGET and -o FOLDER go together"));
  if (target != NULL && nf_format_find_target (target, &cause) == NULL)
    return nf_fail_usage (error, "%s", cause->message);
  return TRUE;
}

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *target = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *scale_text = NULL;
  Adjustments adjustments = { 0 };
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &target,
      N_("Write this target, in place of the document’s own exports"), N_("TARGET") },
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder,
        N_("Write into this folder"), N_("FOLDER") },
        { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text,
          N_("Enlarge the art and the numbers"), "N" },
          { "strict", 0, 0, G_OPTION_ARG_NONE, &adjustments.strict,
            N_("Fail if the target would lose anything") },
            { "embed", 0, 0, G_OPTION_ARG_NONE, &adjustments.embed,
              N_("Put the pixels in the exported file, where the target can") },
              G_OPTION_ENTRY_NULL,
          };
  g_autofree char *targets = nf_format_list_targets ();
  g_autofree char *description = g_strdup_printf (_("Targets: %s"), targets);
  g_auto (NfOverrides) overrides = { 0 };
  g_auto (GStrv) inputs = NULL;
  NfOpenOptions opening = { 0 };

  g_option_context_set_description (context, description);
  nf_overrides_add_options (&overrides, context);
  inputs = nf_command_parse (context, entries, arguments, error);
  if (inputs == NULL || !nf_overrides_parse (&overrides, &opening, error) ||
      !nf_parse_int ("--scale", scale_text, 1, NF_MAX_SCALE, &adjustments.scale, error) ||
      !check_destination (target, folder, error))
    return FALSE;

  if (target != NULL)
    {
      g_autoptr (NfPlan) plan = nf_plan_new (target, folder);

      return run_given (inputs, &opening, plan, adjustments, error);
    }
  for (guint i = 0; inputs[i] != NULL; i++)
    if (!run_remembered (inputs[i], &opening, adjustments, error))
      return FALSE;
  return TRUE;
}

const NfCommand nf_command_export = {
  "export",
  N_("INPUT… [--to TARGET -o FOLDER]"),
      N_("Write all that an engine needs into a folder."), run,
  };
