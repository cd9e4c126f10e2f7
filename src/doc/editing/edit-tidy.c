#include "doc/editing/edit-tidy.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/detect/detect.h"
#include "doc/editing/edit-list.h"
#include "doc/model/slice-ops.h"

/* Takes `slice`. It goes where the first of `replaced`, a set of ids, was. */
static void
replace_slices (NfDocument *document, GHashTable *replaced, NfSliceEntry *slice)
{
  const GPtrArray *old = nf_document_get_slices (document);
  g_autoptr (NfSelection) selection = nf_selection_new (slice->id);
  g_autoptr (NfNames) names = nf_names_new ();
  GPtrArray *slices = nf_slices_new ();
  int place = -1;

  for (guint i = 0; i < old->len; i++)
    {
      const NfSliceEntry *other = old->pdata[i];

      if (g_hash_table_contains (replaced, GUINT_TO_POINTER (other->id)))
        place = place < 0 ? (int) slices->len : place;
      else
        {
          nf_names_reserve (names, other->name);
          g_ptr_array_add (slices, nf_slice_entry_ref (other));
        }
    }
  nf_slice_entry_set_name (slice, nf_names_claim (names, slice->name));
  g_ptr_array_insert (slices, place, slice);
  nf_document_set_slices (document, slices, selection);
}

/* Each side keeps the border of the slice that reaches it. */
static void
merge_settings (NfSlice *merged, const NfSlice *other)
{
  const NfRect a = merged->rect, b = other->rect;

  merged->border.left = b.x < a.x ? other->border.left : merged->border.left;
  merged->border.top = b.y < a.y ? other->border.top : merged->border.top;
  merged->border.right = b.x + b.w > a.x + a.w ? other->border.right : merged->border.right;
  merged->border.bottom = b.y + b.h > a.y + a.h ? other->border.bottom : merged->border.bottom;
  merged->rect = nf_rect_union (a, b);
  merged->pins = (NfPins){ 0 };
  nf_slice_conform (merged);
}

gboolean
nf_edit_merge (NfDocument *document, GError **error)
{
  g_autoptr (GPtrArray) selected = nf_edit_copy_selected (document);
  NfSliceEntry *merged = selected->pdata[0];

  for (guint i = 0; i < selected->len; i++)
    {
      const NfSliceEntry *slice = selected->pdata[i];

      if (nf_slice_entry_is_whole (slice) || !nf_image_source_equal (slice->source, merged->source))
        return nf_fail (error, NF_ERROR_INVALID, _ ("Only slices of one sheet can be merged"));
      merge_settings (&merged->settings, &slice->settings);
      merged->plain &= slice->plain;
    }
  replace_slices (document, nf_document_get_selection (document)->ids, nf_slice_entry_ref (merged));
  return TRUE;
}

NfTileOrder
nf_suggest_tiles (const NfProject *project)
{
  const GPtrArray *slices = project->state->slices;
  const NfSliceEntry *only = slices->len == 1 ? slices->pdata[0] : NULL;
  g_autoptr (NfImage) image = only != NULL && nf_slice_entry_is_whole (only)
                                ? nf_image_cache_peek (project->cache, only->source, NULL)
                                : NULL;
  g_autoptr (GPtrArray) sprites =
    image != NULL ? nf_split (only->source, image, &(NfSplit){ 0 }, NULL, NULL) : NULL;
  NfTileOrder order = nf_tile_order_find (sprites != NULL ? sprites : slices, project->cache);

  if (order.tiles != NULL && (order.tiles->len != NF_PIECE_COUNT || !order.is_seamless))
    nf_tile_order_clear (&order);
  return order;
}

gboolean
nf_edit_join_tiles (NfDocument *document, const NfTileOrder *order, GError **error)
{
  const NfProject *project = nf_document_get_project (document);
  const NfSliceEntry *first = order->tiles->pdata[0];
  const GPtrArray *slices = project->state->slices;
  const gboolean has_tiles = nf_document_find (document, first->id) >= 0;
  NfSliceEntry *joined = nf_tile_order_join (order, project->cache, error);
  g_autoptr (GHashTable) replaced = g_hash_table_new (NULL, NULL);

  if (joined == NULL)
    return FALSE;
  for (guint i = 0; i < order->tiles->len; i++)
    g_hash_table_add (replaced, GUINT_TO_POINTER (nf_slices_at (order->tiles, i)->id));
  for (guint i = 0; !has_tiles && i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (!nf_slice_entry_is_whole (slice) || !nf_image_source_equal (slice->source, first->source))
        continue;
      g_hash_table_add (replaced, GUINT_TO_POINTER (slice->id));
      nf_slice_entry_set_name (joined, slice->name);
    }
  replace_slices (document, replaced, joined);
  return TRUE;
}

gboolean
nf_edit_join_selected (NfDocument *document, GError **error)
{
  g_autoptr (GPtrArray) selected = nf_edit_copy_selected (document);
  g_auto (NfTileOrder) order =
    nf_tile_order_find (selected, nf_document_get_project (document)->cache);

  if (order.tiles == NULL)
    return nf_fail (error, NF_ERROR_INVALID,
                    _ ("Select three or nine tiles, as tall as each other along a row, "
                       "and as wide down a column"));
  return nf_edit_join_tiles (document, &order, error);
}

static char *
expand (const char *pattern, const char *name, guint number)
{
  GString *text = g_string_new (NULL);

  for (const char *p = pattern; *p != '\0';)
    {
      const int digits = (int) strspn (p, "#");

      if (digits > 0)
        g_string_append_printf (text, "%0*u", digits, number);
      else if (*p == '*')
        g_string_append (text, name);
      else
        g_string_append_c (text, *p);
      p += MAX (digits, 1);
    }
  return g_strstrip (g_string_free (text, FALSE));
}

GPtrArray *
nf_document_preview_names (NfDocument *document, const char *pattern, guint limit)
{
  const GPtrArray *slices = nf_document_get_slices (document);
  g_autoptr (NfNames) taken = nf_names_new ();
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < slices->len; i++)
    if (!nf_document_is_selected (document, slices->pdata[i]))
      nf_names_reserve (taken, nf_slices_at (slices, i)->name);
  for (guint i = 0; i < slices->len && names->len < limit; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      g_autofree char *name = nf_document_is_selected (document, slice)
                                ? expand (pattern, slice->name, names->len + 1)
                                : NULL;

      if (name != NULL)
        g_ptr_array_add (names,
                         g_strdup (nf_names_claim (taken, *name != '\0' ? name : slice->name)));
    }
  return names;
}

void
nf_edit_rename_by_pattern (NfDocument *document, const char *pattern)
{
  g_autoptr (GPtrArray) names = nf_document_preview_names (document, pattern, G_MAXUINT);
  GPtrArray *slices = nf_slices_copy (nf_document_get_slices (document));

  for (guint i = 0, next = 0; i < slices->len; i++)
    if (nf_document_is_selected (document, slices->pdata[i]))
      nf_slice_entry_set_name (nf_slices_unshare (slices, i), names->pdata[next++]);
  nf_document_set_slices (document, slices, NULL);
}
