#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/command.h"
#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/detect/moves.h"
#include "doc/project-io/save.h"
#include "doc/widgets/looks.h"

/* Looking for a sprite's states takes a pass over the sheet's slices. */
#define MAX_SLICES_COMPARED 2000

/* A document may hold such slices, so that no number is lost, but they must not pass unseen. */
static void
say_problems (const NfProject *project)
{
  nf_project_load_images (project);
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      g_autoptr (GError) problem = NULL;
      NfSlice settings;
      g_autoptr (NfImage) image =
        nf_project_resolve (project, project->state->slices->pdata[i], &settings, &problem);

      if (image == NULL)
        nf_command_say ("%s", problem->message);
    }
}

static void
say_widgets (const NfProject *project)
{
  const GPtrArray *widgets = project->state->widgets;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (guint i = 0; !project->is_native && i < widgets->len; i++)
    g_ptr_array_add (names, ((const NfWidgetEntry *) widgets->pdata[i])->name);
  list = nf_list_names (names, NF_COMMAND_NAMES_LISTED);
  if (names->len > 0)
    nf_command_say (_ ("these widgets were put together: %s"), list);
}

/* One example is enough: the editor offers the others. */
static void
suggest_states (const NfProject *project)
{
  const GPtrArray *slices = project->state->slices;
  g_autoptr (GPtrArray) states = NULL;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (guint i = 0; states == NULL && slices->len <= MAX_SLICES_COMPARED && i < slices->len; i++)
    states = nf_suggest_states (project, slices->pdata[i]);
  for (guint i = 0; states != NULL && i < states->len; i++)
    g_ptr_array_add (names, nf_slices_at (states, i)->name);
  list = nf_list_names (names, NF_PART_COUNT);
  if (states != NULL)
    nf_command_say (_ ("%s have one shape, and may be the states of one widget"), list);
}

static gboolean
save (NfProject *project, const char *path, GError **error)
{
  g_autoptr (NfProject) saved = NULL;

  /* A document that was read is an input like any other here, and must not be replaced. */
  g_clear_pointer (&project->path, g_free);
  saved = nf_save (project, path, error);
  if (saved == NULL)
    return FALSE;

  say_problems (project);
  nf_command_say_guesses (project);
  say_widgets (project);
  nf_command_print_path (path);
  return TRUE;
}

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *grid_text = NULL;
  g_autofree char *margin_text = NULL;
  g_autofree char *spacing_text = NULL;
  g_autofree char *path = NULL;
  gboolean sheet = FALSE;
  const GOptionEntry entries[] = {
    { "sheet", 0, 0, G_OPTION_ARG_NONE, &sheet,
      N_ ("Find the sprites in each image by transparency") },
    { "grid", 0, 0, G_OPTION_ARG_FILENAME, &grid_text,
      N_ ("Cut each image into cells of this size"), "WxH" },
    { "margin", 0, 0, G_OPTION_ARG_FILENAME, &margin_text,
      N_ ("Pixels before the grid’s first cell"), "N" },
    { "spacing", 0, 0, G_OPTION_ARG_FILENAME, &spacing_text, N_ ("Pixels between the grid’s cells"),
      "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("Write this document"),
      N_ ("DOC.nine.json") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NfOverrides) overrides = { 0 };
  g_auto (GStrv) inputs = NULL;
  g_autoptr (NfProject) project = NULL;
  NfOpenOptions opening = { .tolerance = NF_TOLERATE_IN_FOLDERS };
  NfSplit split = { 0 };

  nf_overrides_add_options (&overrides, context);
  inputs = nf_command_parse (context, entries, arguments, error);
  if (inputs == NULL || !nf_overrides_parse (&overrides, &opening, error) ||
      !nf_parse_size ("--grid", grid_text, &split.grid.cell, error) ||
      !nf_parse_int ("--margin", margin_text, 0, NF_MAX_SIDE, &split.grid.margin, error) ||
      !nf_parse_int ("--spacing", spacing_text, 0, NF_MAX_SIDE, &split.grid.spacing, error) ||
      !nf_parse_document_name (path, error))
    return FALSE;
  split.by_grid = grid_text != NULL;
  if (sheet && split.by_grid)
    return nf_fail_usage (error, _ ("give --sheet or --grid, not both"));
  if (!split.by_grid && (margin_text != NULL || spacing_text != NULL))
    return nf_fail_usage (error, _ ("--margin and --spacing go with --grid"));

  opening.split = sheet || split.by_grid ? &split : NULL;
  project = nf_command_open (inputs, &opening, error);
  if (project != NULL && opening.split != NULL)
    nf_project_set_slices (project,
                           nf_scan_sheets (project->state->slices, project->cache, NF_SCAN_RECORD));
  if (project == NULL || !save (project, path, error))
    return FALSE;
  if (opening.split != NULL)
    suggest_states (project);
  return TRUE;
}

const NfCommand nf_command_import = {
  "import",
  N_ ("INPUT… -o DOC.nine.json"),
  N_ ("Gather images and other tools’ files into one document."),
  run,
};
