#include "doc/model/widget-entry.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"

const char *const nf_widget_kind_keywords[] = {
  "panel", "button", "field", "tab", "bar", "slider", "scrollbar", "checkbox", NULL,
};
const char *const nf_widget_part_keywords[] = {
  "normal", "track",   "fill",     "knob",     "off",   "on",
  "hover",  "pressed", "selected", "disabled", "focus", NULL,
};

NfWidgetEntry *
nf_widget_entry_new (const char *name, NfWidgetKind kind)
{
  NfWidgetEntry *self = g_atomic_rc_box_new0 (NfWidgetEntry);

  self->name = g_ref_string_new (name);
  self->kind = kind;
  return self;
}

NfWidgetEntry *
nf_widget_entry_copy (const NfWidgetEntry *self)
{
  NfWidgetEntry *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  g_ref_string_acquire (copy->name);
  if (copy->unknown != NULL)
    g_ref_string_acquire (copy->unknown);
  return copy;
}

NfWidgetEntry *
nf_widget_entry_ref (const NfWidgetEntry *self)
{
  return g_atomic_rc_box_acquire ((NfWidgetEntry *) self);
}

static void
clear_widget (gpointer data)
{
  NfWidgetEntry *self = data;

  g_ref_string_release (self->name);
  g_clear_pointer (&self->unknown, g_ref_string_release);
}

void
nf_widget_entry_unref (NfWidgetEntry *self)
{
  g_atomic_rc_box_release_full (self, clear_widget);
}

void
nf_widget_entry_set_name (NfWidgetEntry *self, const char *name)
{
  GRefString *old = self->name;

  self->name = g_ref_string_new (name);
  g_ref_string_release (old);
}

NfPartSet
nf_widget_entry_find_slice (const NfWidgetEntry *self, guint id)
{
  NfPartSet set = 0;

  NF_FOR_PARTS (part, nf_widget_parts (self->kind))
    set |= (NfPartSet) (self->parts[part] == id) << part;
  return set;
}

NfPartSet
nf_widget_entry_get_parts (const NfWidgetEntry *self)
{
  return nf_widget_parts (self->kind) & ~nf_widget_entry_find_slice (self, 0);
}

gboolean
nf_fail_in_widget (GError **error, const char *name)
{
  /* Translators: this comes before the cause of an error. */
  g_prefix_error (error, _ ("widget “%s”: "), name);
  return FALSE;
}

gboolean
nf_widget_entry_validate (const NfWidgetEntry *self, GError **error)
{
  const NfPartSet missing =
    nf_widget_required_parts (self->kind) & ~nf_widget_entry_get_parts (self);

  if (missing == 0)
    return TRUE;
  nf_fail (error, NF_ERROR_INVALID, _ ("the required part “%s” is missing"),
           nf_widget_part_keywords[g_bit_nth_lsf (missing, -1)]);
  return nf_fail_in_widget (error, self->name);
}

NfWidgetPart
nf_widget_kind_get_base (NfWidgetKind kind)
{
  const NfPartSet required = nf_widget_required_parts (kind);

  return required & NF_PART (KNOB) ? NF_PART_KNOB : (NfWidgetPart) g_bit_nth_lsf (required, -1);
}

NfPartSet
nf_widget_kind_get_states (NfWidgetKind kind)
{
  return 1U << nf_widget_kind_get_base (kind) |
         (nf_widget_parts (kind) & (NF_STATE_PARTS | NF_PART (ON)));
}

GPtrArray *
nf_widgets_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nf_widget_entry_unref);
}

GPtrArray *
nf_widgets_copy (const GPtrArray *widgets)
{
  GPtrArray *copy = nf_widgets_new ();

  for (guint i = 0; i < widgets->len; i++)
    g_ptr_array_add (copy, nf_widget_entry_ref (widgets->pdata[i]));
  return copy;
}

static gboolean
widget_equal (const NfWidgetEntry *a, const NfWidgetEntry *b)
{
  NF_FOR_PARTS (part, a->has_text)
    if (memcmp (&a->text[part], &b->text[part], sizeof (NfColor)) != 0)
      return FALSE;
  return g_str_equal (a->name, b->name) && a->kind == b->kind && a->vertical == b->vertical &&
         memcmp (a->parts, b->parts, sizeof a->parts) == 0 && a->has_text == b->has_text &&
         a->separate == b->separate && a->inferred == b->inferred &&
         g_strcmp0 (a->unknown, b->unknown) == 0;
}

gboolean
nf_widgets_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; a != b && a->len == b->len && i < a->len; i++)
    if (a->pdata[i] != b->pdata[i] && !widget_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

NfWidgetEntry *
nf_widgets_unshare (GPtrArray *widgets, guint index)
{
  g_autoptr (NfWidgetEntry) old = widgets->pdata[index];

  widgets->pdata[index] = nf_widget_entry_copy (old);
  return widgets->pdata[index];
}

int
nf_widgets_find_name (const GPtrArray *widgets, const char *name)
{
  for (guint i = 0; i < widgets->len; i++)
    if (g_str_equal (((const NfWidgetEntry *) widgets->pdata[i])->name, name))
      return (int) i;
  return -1;
}

const NfWidgetEntry *
nf_widgets_find_kind (const GPtrArray *widgets, NfWidgetKind kind)
{
  for (guint i = 0; i < widgets->len; i++)
    if (((const NfWidgetEntry *) widgets->pdata[i])->kind == kind)
      return widgets->pdata[i];
  return NULL;
}

void
nf_widgets_make_names_unique (GPtrArray *widgets)
{
  g_autoptr (NfNames) names = nf_names_new ();

  for (guint i = 0; i < widgets->len; i++)
    {
      const char *wanted = ((const NfWidgetEntry *) widgets->pdata[i])->name;
      const char *name = nf_names_claim (names, wanted);

      if (!g_str_equal (name, wanted))
        nf_widget_entry_set_name (nf_widgets_unshare (widgets, i), name);
    }
}

GPtrArray *
nf_widgets_prune (const GPtrArray *widgets, const GPtrArray *slices)
{
  g_autoptr (GHashTable) ids = widgets->len > 0 ? nf_slices_index (slices) : NULL;
  GPtrArray *kept = nf_widgets_new ();

  for (guint i = 0; i < widgets->len; i++)
    {
      const NfWidgetEntry *widget = widgets->pdata[i];
      g_autoptr (NfWidgetEntry) pruned = nf_widget_entry_copy (widget);

      NF_FOR_PARTS (part, nf_widget_parts (widget->kind))
        if (nf_slices_look_up (ids, widget->parts[part]) < 0)
          pruned->parts[part] = 0;
      if (widget_equal (pruned, widget))
        g_ptr_array_add (kept, nf_widget_entry_ref (widget));
      else if (widget->inferred ? nf_widget_entry_validate (pruned, NULL)
                                : nf_widget_entry_get_parts (pruned) != 0)
        g_ptr_array_add (kept, g_steal_pointer (&pruned));
    }
  return kept;
}

GHashTable *
nf_widgets_list_slices (const GPtrArray *widgets)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  for (guint i = widgets->len; i > 0; i--)
    {
      NfWidgetEntry *widget = widgets->pdata[i - 1];

      NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
        g_hash_table_insert (ids, GUINT_TO_POINTER (widget->parts[part]), widget);
    }
  return ids;
}
