#include "doc/project-io/update.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/detect/moves.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/project-io/follow.h"
#include "doc/project-io/save.h"

#define MAX_NAMES_LISTED 8

/* What was done about each drift, by the side that had its way. */
static const char *const outcomes[NF_DRIFT_COUNT][2] = {
  [NF_DRIFT_CONFLICT] = { N_ ("took the origin’s values"), N_ ("kept the document’s values") },
  [NF_DRIFT_GONE] = { N_ ("removed, since the origin no longer has them"),
                      N_ ("kept, and no longer tied to an origin") },
  [NF_DRIFT_MOVED] = { N_ ("followed their pixels"),
                       N_ ("stayed, although their pixels have moved") },
  [NF_DRIFT_LOST] = { N_ ("were not found, so move or remove them"),
                      N_ ("stayed, although their pixels are gone") },
};

static void
note_outcomes (const NfProject *project, NfSettling side, GPtrArray *notes)
{
  const GPtrArray *slices = project->state->slices;
  g_autofree char *file = nf_path_display (project->path);

  for (NfDrift drift = 0; drift < NF_DRIFT_COUNT; drift++)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new ();
      g_autofree char *list = NULL;

      for (guint i = 0; outcomes[drift][side] != NULL && i < slices->len; i++)
        if (nf_drift_find (slices->pdata[i]) == drift)
          g_ptr_array_add (names, nf_slices_at (slices, i)->name);
      list = nf_list_names (names, MAX_NAMES_LISTED);
      if (names->len > 0)
        g_ptr_array_add (notes, g_strjoin (": ", file, _ (outcomes[drift][side]), list, NULL));
    }
}

/* An origin that cannot be read may be half merged, and neither side can know what it says. */
static gboolean
settle (NfProject *project, NfSettling side, GError **error)
{
  const GPtrArray *slices = project->state->slices;
  g_autoptr (GPtrArray) settled = nf_slices_new ();

  for (guint i = 0; i < slices->len; i++)
    {
      NfSliceEntry *slice;

      if (nf_drift_find (slices->pdata[i]) == NF_DRIFT_UNREADABLE)
        return nf_drift_check (slices->pdata[i], error) || nf_fail_in_project (error, project);
      slice = nf_drift_settle (slices->pdata[i], side, project->cache);
      if (slice != NULL)
        g_ptr_array_add (settled, slice);
    }
  nf_project_set_slices (project, nf_scan_sheets (settled, project->cache, NF_SCAN_REFRESH));
  nf_state_replace (&project->state, nf_state_with_widgets (
                                       project->state, nf_widgets_prune (project->state->widgets,
                                                                         project->state->slices)));
  return TRUE;
}

static GString *
print (const NfProject *project)
{
  g_autofree char *real = nf_project_find_real_path (project);
  g_autofree char *folder = g_path_get_dirname (real);

  return nf_schema_write (project, folder);
}

gboolean
nf_update_prepare (
  const char *path, NfSettling side, NfFileSet *output, GPtrArray *notes, GError **error)
{
  g_autoptr (NfProject) project = nf_open ((const char *const[]){ path, NULL },
                                           &(NfOpenOptions){ .skip_following = TRUE }, error);
  g_autoptr (GString) before = project != NULL && project->path != NULL ? print (project) : NULL;
  g_autoptr (GString) after = NULL;
  g_autoptr (NfProject) saved = NULL;

  if (project != NULL && before == NULL)
    nf_fail_errno (error, path, EISDIR);
  if (before == NULL)
    return FALSE;
  nf_follow (project);
  nf_strings_extend (notes, project->notes);
  note_outcomes (project, side, notes);
  if (!settle (project, side, error))
    return FALSE;
  /* A document that is in step keeps its bytes, however it was formatted. */
  after = print (project);
  if (g_string_equal (before, after))
    return TRUE;
  saved = nf_save_prepare (project, path, output, error);
  return saved != NULL;
}
