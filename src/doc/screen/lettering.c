#include "doc/screen/lettering.h"

NfWidgetPart
nf_find_text_part (const NfWidgetEntry *widget, guint id)
{
  const NfPartSet states =
    nf_widget_entry_find_slice (widget, id) & nf_widget_kind_get_states (widget->kind);

  return id != 0 && states != 0 ? (NfWidgetPart) g_bit_nth_lsf (states, -1)
                                : nf_widget_kind_get_base (widget->kind);
}

NfColor
nf_find_text_color (const NfProject *project, const NfWidgetEntry *widget, guint id)
{
  const NfWidgetEntry *panel = nf_widgets_find_kind (project->state->widgets, NF_WIDGET_PANEL);
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  g_autoptr (GPtrArray) arts = NULL;

  /* The default panel is what shows through translucent art. */
  if (panel != NULL)
    g_ptr_array_add (widgets, (gpointer) panel);
  g_ptr_array_add (widgets, (gpointer) widget);
  arts = nf_project_resolve_these_widgets (project, widgets);
  return ((const NfWidgetArt *) arts->pdata[arts->len - 1])
    ->widget.text[nf_find_text_part (widget, id)];
}
