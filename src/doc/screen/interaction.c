#include "doc/screen/interaction.h"

#include <math.h>

#include "doc/screen/dialog.h"

#define PAGE_SHARE 0.4f
#define KEY_STEP 0.05f

void
nf_interaction_init (NfInteraction *self, const NfItems *layout)
{
  *self = (NfInteraction){ layout, .values = g_hash_table_new_full (NULL, NULL, NULL, g_free) };
}

void
nf_interaction_clear (NfInteraction *self)
{
  g_clear_pointer (&self->values, g_hash_table_unref);
}

static gboolean
has_knob (const NfItem *item)
{
  return item->art->widget.parts[NF_PART_KNOB] != NULL;
}

static gboolean
is_interactive (const NfInteraction *self, const NfItem *item)
{
  return !self->is_disabled && item->art != NULL && item->art->widget.kind != NF_WIDGET_PANEL &&
         item->art->widget.kind != NF_WIDGET_BAR;
}

static const NfItem *
find_key (const NfInteraction *self, guint key)
{
  for (guint i = 0; key != 0 && i < self->layout->items->len; i++)
    if (nf_items_at (self->layout, i)->key == key &&
        is_interactive (self, nf_items_at (self->layout, i)))
      return nf_items_at (self->layout, i);
  return NULL;
}

const NfItem *
nf_interaction_get_focus (const NfInteraction *self)
{
  return find_key (self, self->focused);
}

static float
get_value (const NfInteraction *self, const NfItem *item)
{
  const float *value = g_hash_table_lookup (self->values, GUINT_TO_POINTER (item->key));
  const NfWidgetKind kind = item->art->widget.kind;

  if (kind == NF_WIDGET_BAR)
    return self->level;
  if (kind == NF_WIDGET_CHECKBOX && value == NULL)
    return item->art->entry->parts[NF_PART_OFF] != self->selected ? 1 : 0;
  return value != NULL ? *value : kind == NF_WIDGET_SLIDER ? 0.6f : 0.2f;
}

static void
set_value (NfInteraction *self, const NfItem *item, float value)
{
  value = CLAMP (value, 0, 1);
  g_hash_table_insert (self->values, GUINT_TO_POINTER (item->key),
                       g_memdup2 (&value, sizeof value));
}

static gboolean
is_open_tab (const NfInteraction *self, const NfItem *item)
{
  return self->open_tab != 0 ? item->key == self->open_tab : item->is_first_tab;
}

/* Whether it is the one item that shows the selected slice. An open tab has only one look. */
static gboolean
shows_selection (const NfInteraction *self, const NfItem *item)
{
  if (item->art != self->layout->roles->selected || is_open_tab (self, item))
    return FALSE;
  for (guint i = 0; i < self->layout->items->len; i++)
    {
      const NfItem *other = nf_items_at (self->layout, i);

      if (other->art == item->art && !is_open_tab (self, other))
        return other->key == item->key;
    }
  return TRUE;
}

static NfWidgetState
get_resting_state (const NfInteraction *self, const NfItem *item)
{
  const NfWidgetEntry *entry = item->art->entry;
  const float value = get_value (self, item);
  NfPartSet parts =
    shows_selection (self, item) ? nf_widget_entry_find_slice (entry, self->selected) : 0;

  if (parts & ~NF_STATE_PARTS)
    parts = 0;
  return (NfWidgetState){
    value,
    PAGE_SHARE,
    .hovered = parts & NF_PART (HOVER),
    .pressed = parts & NF_PART (PRESSED),
    .focused = parts & NF_PART (FOCUS),
    .disabled = self->is_disabled || (parts & NF_PART (DISABLED)),
    .selected =
      entry->kind == NF_WIDGET_CHECKBOX
        ? value > 0
        : is_open_tab (self, item) || (parts & NF_PART (SELECTED) && item->key >= NF_DIALOG_KEYS),
  };
}

NfWidgetState
nf_interaction_get_state (const NfInteraction *self, const NfItem *item)
{
  NfWidgetState state = get_resting_state (self, item);

  if (!is_interactive (self, item))
    return state;
  if (item->key == self->hovered || item->key == self->pressed)
    {
      state.hovered = item->key == self->hovered;
      state.pressed = item->key == self->pressed && (state.hovered || has_knob (item));
      state.disabled = false;
    }
  state.focused |= item->key == self->focused;
  return state;
}

static const NfItem *
find_item (const NfInteraction *self, double x, double y)
{
  for (guint i = self->layout->items->len; i > 0; i--)
    {
      const NfItem *item = nf_items_at (self->layout, i - 1);

      if (item->art != NULL && nf_rect_contains (item->rect, (int) floor (x), (int) floor (y)))
        return item;
    }
  return NULL;
}

static float
find_value (const NfItem *item, double x, double y)
{
  return nf_widget_value_at (&item->art->widget, item->rect, 1, PAGE_SHARE, (int) floor (x),
                             (int) floor (y));
}

/* The topmost part at a point, or where there is none the hindmost. */
static NfWidgetPart
find_part (const NfInteraction *self, const NfItem *item, double x, double y)
{
  const NfWidgetLayout layout =
    nf_widget_layout (&item->art->widget, item->rect, 1, get_resting_state (self, item));

  for (int i = layout.count - 1; i > 0; i--)
    if (nf_rect_contains (layout.layers[i].target, (int) floor (x), (int) floor (y)))
      return layout.layers[i].part;
  return layout.layers[0].part;
}

gboolean
nf_interaction_move (NfInteraction *self, double x, double y)
{
  const NfItem *held = find_key (self, self->pressed);
  const NfItem *item = find_item (self, x, y);
  const guint before = self->hovered;

  self->hovered =
    item != NULL && is_interactive (self, item) && (held == NULL || held == item) ? item->key : 0;
  if (held == NULL || !has_knob (held))
    return self->hovered != before;
  /* Moving the point back lets the knob reach both ends, wherever it is held. */
  set_value (self, held, find_value (held, x - self->grip, y - self->grip));
  return TRUE;
}

/* How far along its track a point is from the middle of the knob; 0 if it is not on the knob. */
static double
measure_grip (const NfInteraction *self, const NfItem *item, double x, double y)
{
  const NfWidgetLayout layout =
    nf_widget_layout (&item->art->widget, item->rect, 1, get_resting_state (self, item));
  const NfRect knob = layout.layers[MAX (layout.count - 1, 0)].target;

  if (!nf_rect_contains (knob, (int) floor (x), (int) floor (y)))
    return 0;
  return item->art->widget.vertical ? floor (y) - (int) (knob.y + knob.h / 2)
                                    : floor (x) - (int) (knob.x + knob.w / 2);
}

gboolean
nf_interaction_press (NfInteraction *self, double x, double y)
{
  const NfItem *item;

  self->pressed = 0;
  nf_interaction_move (self, x, y);
  item = find_key (self, self->hovered);
  self->pressed = self->focused = self->hovered;
  if (item != NULL && has_knob (item))
    {
      self->grip = measure_grip (self, item, x, y);
      nf_interaction_move (self, x, y);
    }
  return item != NULL;
}

void
nf_interaction_press_focus (NfInteraction *self)
{
  self->pressed = self->hovered = self->focused;
}

void
nf_interaction_release (NfInteraction *self)
{
  const NfItem *item = self->hovered != self->pressed ? NULL : find_key (self, self->pressed);

  self->pressed = 0;
  if (item != NULL && item->art->widget.kind == NF_WIDGET_TAB)
    self->open_tab = item->key;
  if (item != NULL && item->art->widget.kind == NF_WIDGET_CHECKBOX)
    set_value (self, item, 1 - get_value (self, item));
}

gboolean
nf_interaction_step_focus (NfInteraction *self, int step)
{
  const NfItem *old = nf_interaction_get_focus (self);
  const int count = (int) self->layout->items->len;
  int index = old != NULL ? (int) (old - nf_items_at (self->layout, 0)) : step > 0 ? -1 : count;

  self->focused = 0;
  for (index += step; self->focused == 0 && index >= 0 && index < count; index += step)
    if (is_interactive (self, nf_items_at (self->layout, index)))
      self->focused = nf_items_at (self->layout, index)->key;
  return self->focused != 0;
}

void
nf_interaction_nudge (NfInteraction *self, NfDirection direction, int step)
{
  const NfItem *item = nf_interaction_get_focus (self);

  if (item != NULL && has_knob (item) && item->art->widget.vertical == (direction == NF_DOWN))
    {
      const gboolean rises = direction == NF_DOWN && item->art->widget.kind == NF_WIDGET_SLIDER;

      set_value (self, item, get_value (self, item) + KEY_STEP * (float) (rises ? -step : step));
    }
  else if (!nf_interaction_step_focus (self, step))
    nf_interaction_step_focus (self, step);
}

guint
nf_interaction_find_slice (const NfInteraction *self, double x, double y)
{
  const NfItem *item = find_item (self, x, y);

  return item != NULL ? item->art->entry->parts[find_part (self, item, x, y)] : 0;
}
