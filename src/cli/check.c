#include <glib/gi18n.h>

#include "cli/command.h"
#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/check/check.h"
#include "doc/check/widgets.h"
#include "doc/codecs/font.h"
#include "doc/export/export.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/model/drift.h"

typedef struct
{
  const NfProject *project;
  const char *input;
  gboolean is_folder;
  GPtrArray *reports; /* for each slice, an array of lines */
} Checking;

static gboolean
check_slice (guint index, gpointer data, GError **error)
{
  const Checking *checking = data;
  const NfSliceEntry *slice = checking->project->state->slices->pdata[index];
  const char *own = slice->tie != NULL ? slice->tie->origin->path : slice->source->path;
  g_autofree char *file = nf_path_display (checking->is_folder ? own : checking->input);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) problem = NULL;
  NfSlice settings;
  g_autoptr (NfImage) image = NULL;
  g_autoptr (GArray) findings = NULL;

  /* A slice that has lost its art would have many findings, and all beside the point. */
  if (nf_drift_check (slice, &problem) || nf_fail_in_project (&problem, checking->project))
    image = nf_project_resolve (checking->project, slice, &settings, &problem);
  if (image != NULL)
    findings = nf_check_entry (slice, image);
  if (problem != NULL)
    g_ptr_array_add (lines, g_strdup (problem->message));
  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      const NfFinding *finding = &g_array_index (findings, NfFinding, i);
      const NfRect place = finding->n_marks > 0 ? finding->marks[0] : settings.rect;

      /* Translators: a file, a slice, a pixel's x and y, and what is wrong there. */
      g_ptr_array_add (lines, g_strdup_printf (_ ("%s: slice “%s”, at %d, %d: %s"), file,
                                               slice->name, place.x, place.y, finding->message));
    }
  checking->reports->pdata[index] = lines;
  return TRUE;
}

/* Returns how many things are wrong. */
static guint
check_slices (const NfProject *project, const char *input)
{
  g_autoptr (GPtrArray) reports =
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  guint count = 0;

  nf_project_load_images (project);
  g_ptr_array_set_size (reports, (int) project->state->slices->len);
  nf_parallel_for (reports->len, check_slice,
                   &(Checking){ project, input, g_file_test (input, G_FILE_TEST_IS_DIR), reports },
                   NULL);
  for (guint i = 0; i < reports->len; i++)
    {
      const GPtrArray *lines = reports->pdata[i];

      for (guint j = 0; j < lines->len; j++, count++)
        nf_command_say ("%s", (const char *) lines->pdata[j]);
    }
  return count;
}

/* Takes `problem`, which may be NULL. Returns how many things are wrong. */
static guint
report (GError *problem, const char *input)
{
  g_autoptr (GError) owned = problem;

  if (owned == NULL)
    return 0;
  nf_fail_in (&owned, input);
  nf_command_say ("%s", owned->message);
  return 1;
}

static guint
check_widget (const NfWidgetArt *art, const char *input)
{
  GError *problem = NULL;
  NfFinding finding;
  guint count = 0;

  if (!nf_widget_entry_validate (art->entry, &problem))
    return report (problem, input);
  NF_FOR_PARTS (part, nf_widget_entry_get_parts (art->entry))
    if (nf_check_part (art, part, &finding))
      {
        nf_fail (&problem, NF_ERROR_INVALID, "%s", finding.message);
        nf_fail_in_slice (&problem, art->slices[part]->name);
        nf_fail_in_widget (&problem, art->entry->name);
        count += report (g_steal_pointer (&problem), input);
      }
  return count;
}

static guint
check_skin (const NfProject *project, const char *input)
{
  g_autoptr (GPtrArray) arts = nf_project_resolve_widgets (project);
  const char *path = project->state->font.path;
  GError *problem = NULL;
  G_GNUC_UNUSED g_autoptr (GBytes) font = path != NULL ? nf_font_read (path, &problem) : NULL;
  guint count = report (problem, input);

  for (guint i = 0; i < arts->len; i++)
    count += check_widget (arts->pdata[i], input);
  return count;
}

static guint
check_exports (const NfProject *project, const char *input)
{
  guint count = 0;

  for (guint i = 0; i < project->state->exports->len; i++)
    {
      GError *problem = NULL;

      nf_export_check_preset (project->state->exports->pdata[i], &problem);
      count += report (problem, input);
    }
  return count;
}

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) inputs = nf_command_parse (context, NULL, arguments, error);
  guint count = 0;

  for (guint i = 0; inputs != NULL && inputs[i] != NULL; i++)
    {
      g_autoptr (GError) problem = NULL;
      g_autoptr (NfProject) project =
        nf_command_open ((char *[]){ inputs[i], NULL },
                         &(NfOpenOptions){ .tolerance = NF_TOLERATE_IN_FOLDERS }, &problem);

      if (project == NULL)
        nf_command_say ("%s", problem->message);
      count += project != NULL ? check_slices (project, inputs[i]) + project->n_unread : 1;
      count +=
        project != NULL ? check_skin (project, inputs[i]) + check_exports (project, inputs[i]) : 0;
    }
  return inputs != NULL && count == 0;
}

const NfCommand nf_command_check = {
  "check",
  N_ ("INPUT…"),
  N_ ("Look for mistakes that would show in a game."),
  run,
};
