#include "doc/editing/edit-fixes.h"

#include "doc/check/widgets.h"
#include "doc/editing/edit.h"
#include "doc/losses/losses.h"

static gboolean
fix_first (NfSlice *settings, const NfImage *image, NfFindingKind kind)
{
  g_autoptr (GArray) findings = nf_check_slice (image, settings);

  for (guint i = 0; i < findings->len; i++)
    if (g_array_index (findings, NfFinding, i).kind == kind)
      {
        *settings = g_array_index (findings, NfFinding, i).fixed;
        return TRUE;
      }
  return FALSE;
}

/* Each axis may have the same mistake. */
static void
fix (NfSlice *settings, const NfImage *image, gconstpointer kind)
{
  if (image != NULL && nf_image_contains (image, settings->rect) &&
      nf_validate (settings, 0) == NF_OK &&
      fix_first (settings, image, *(const NfFindingKind *) kind))
    fix_first (settings, image, *(const NfFindingKind *) kind);
}

/* This fix depends on the slice's widget, so it is looked up, and not worked out again. */
static void
fix_jump (NfDocument *document)
{
  const NfProject *project = nf_document_get_project (document);
  g_autoptr (GHashTable) all = nf_check_widgets (project);
  GPtrArray *slices = nf_slices_copy (project->state->slices);

  for (guint i = 0; i < slices->len; i++)
    {
      const guint id = nf_slices_at (slices, i)->id;
      const GArray *findings = g_hash_table_lookup (all, GUINT_TO_POINTER (id));

      if (findings != NULL && nf_document_is_selected (document, slices->pdata[i]))
        nf_slice_copy_properties (&nf_slices_unshare (slices, i)->settings,
                                  &g_array_index (findings, NfFinding, 0).fixed,
                                  NF_PROPERTY (PADDING));
    }
  nf_document_set_slices (document, slices, NULL);
}

void
nf_edit_fix (NfDocument *document, NfFindingKind kind)
{
  if (kind == NF_FINDING_JUMP)
    fix_jump (document);
  else
    nf_edit_selected (document, fix, &kind);
}

typedef struct
{
  const NfFormat *target;
  int kind;
} LossFix;

static void
fix_loss (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const LossFix *loss = data;

  if (image != NULL && nf_validate (settings, 0) == NF_OK)
    nf_fix_loss (loss->target, settings, loss->kind);
}

void
nf_edit_fix_loss (NfDocument *document, const NfFormat *target, int kind)
{
  nf_edit_selected (document, fix_loss, &(LossFix){ target, kind });
}

static void
fit_to_image (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  if (image == NULL)
    return;
  settings->rect = nf_rect_intersect (settings->rect, nf_image_bounds (image));
  if (settings->rect.w == 0)
    settings->rect = nf_image_bounds (image);
  nf_slice_conform (settings);
}

void
nf_edit_fit_to_image (NfDocument *document)
{
  nf_edit_selected (document, fit_to_image, NULL);
}
