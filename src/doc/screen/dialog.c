#include "doc/screen/dialog.h"

#include <glib/gi18n.h>

#include "doc/model/slice-ops.h"

/* In heights of a line of text. */
#define BEST_WIDTH 11
#define LEAST_WIDTH 10

/* One attempt at a width. Each step adds its items to the column that `left`, `width` and `y` mark,
 * and moves `y` down. */
typedef struct
{
  NfItems *layout;
  const NfWidgetArt *arts[NF_ROLE_COUNT];
  gboolean has_message; /* in place of the rows that the kit lacks */
  gboolean is_narrow;   /* it gives up captions and rows of buttons before it grows */
  int left, width, y;
  int shortfall;      /* how much wider it needs to be */
  NfColor text_color; /* of text on what lies behind the column */
} Dialog;

static const struct
{
  NfRole role;
  const char *caption, *label;
} rows[] = {
  /* Translators: the texts of this context stand in a made-up dialog of a game. Keep them short. */
  { NF_ROLE_FIELD, NC_ ("game", "Name"), NC_ ("game", "Robin") },
  { NF_ROLE_BAR, NC_ ("game", "Health") },
  { NF_ROLE_SECOND_BAR, NC_ ("game", "Mana") },
  { NF_ROLE_SLIDER, NC_ ("game", "Music") },
  { NF_ROLE_CHECKBOX, NULL, NC_ ("game", "Show hints") },
  { NF_ROLE_SCROLLBAR },
};

static const char *
translate (const char *text)
{
  return text != NULL ? g_dpgettext2 (NULL, "game", text) : NULL;
}

static NfItem *
add_widget (Dialog *self, NfRole role, guint number, const char *label)
{
  return nf_items_add_widget (self->layout, self->arts[role], 1 + 4 * role + number,
                              translate (label));
}

static void
need_width (Dialog *self, int width)
{
  self->shortfall = MAX (self->shortfall, width - self->width);
}

static void
drop_last (Dialog *self)
{
  g_array_set_size (self->layout->items, self->layout->items->len - 1);
}

static void
add_centered (Dialog *self, NfItem *item)
{
  need_width (self, item->rect.w);
  item->rect.x = self->left + (self->width - item->rect.w) / 2;
  item->rect.y = self->y;
  self->y += item->rect.h + self->layout->gap;
}

static int
count_rows (const Dialog *self)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    count += self->arts[rows[i].role] != NULL;
  return count;
}

/* The width of the column of captions, with its gap; 0 where there is no room for one. */
static int
measure_captions (Dialog *self)
{
  int width = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (self->arts[rows[i].role] != NULL && rows[i].caption != NULL)
      {
        const NfItem *text =
          nf_items_add_text (self->layout, translate (rows[i].caption), 0, self->text_color);

        width = MAX (width, text->rect.w + 2 * self->layout->gap);
        drop_last (self);
      }
  return self->is_narrow && self->width < width + 3 * self->layout->line ? 0 : width;
}

static void
add_row (Dialog *self, gsize index, int indent)
{
  NfItems *layout = self->layout;
  NfItem *item = add_widget (self, rows[index].role, 0, rows[index].label);
  const int height = MAX (item->rect.h, indent > 0 ? layout->line : 0);
  const gboolean is_checkbox = rows[index].role == NF_ROLE_CHECKBOX;

  need_width (self, indent + MAX (item->rect.w, self->is_narrow ? 0 : 5 * layout->line));
  item->rect = (NfRect){ self->left + indent, self->y + (height - item->rect.h) / 2,
                         is_checkbox ? item->rect.w : self->width - indent, item->rect.h };
  if (rows[index].caption != NULL)
    item->label = translate (rows[index].caption);
  if (indent > 0)
    {
      item = nf_items_add_text (layout, item->label, 0, self->text_color);
      item->rect.x = self->left;
      item->rect.y = self->y + (height - item->rect.h) / 2;
    }
  self->y += height + layout->gap;
}

static void
add_rows (Dialog *self)
{
  const int indent = measure_captions (self);

  if (self->has_message)
    {
      add_centered (self,
                    nf_items_add_text (
                      self->layout,
                      C_ ("game", "The road north is dark and long. Are you ready to set out?"),
                      MAX (self->width, 1), self->text_color));
      self->y += self->layout->gap;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (self->arts[rows[i].role] != NULL)
      add_row (self, i, rows[i].caption != NULL ? indent : 0);
}

/* The rows, and to their right whatever stands upright. */
static void
add_form (Dialog *self)
{
  NfItems *layout = self->layout;
  const int top = self->y, width = self->width;
  const guint first = layout->items->len;
  guint end;
  int height = 0;

  for (NfRole role = NF_ROLE_UPRIGHT_SCROLLBAR; role >= NF_ROLE_UPRIGHT_BAR; role--)
    if (self->arts[role] != NULL)
      {
        NfItem *item = add_widget (self, role, 0, NULL);

        item->rect.x = self->left + self->width - item->rect.w;
        item->rect.y = top;
        self->width -= item->rect.w + layout->gap;
        height = MAX (height, MAX (item->rect.h, 4 * layout->line));
      }
  end = layout->items->len;
  need_width (self, 0);
  add_rows (self);
  height = MAX (height, self->y - layout->gap - top);
  for (guint i = first; i < end; i++)
    nf_items_at (layout, i)->rect.h = height;
  self->width = width;
  self->y = height > 0 ? top + height + layout->gap : top;
}

static void
add_tabs (Dialog *self)
{
  static const char *const labels[] = { NC_ ("game", "Hero"), NC_ ("game", "Gear"),
                                        NC_ ("game", "Map") };
  const int spacing = self->layout->gap / 3;
  int x = 0, height = 0;

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      NfItem *item = add_widget (self, NF_ROLE_TAB, i, labels[i]);

      if (i >= 2 && self->is_narrow && x + item->rect.w > self->width)
        {
          drop_last (self);
          break;
        }
      item->is_first_tab = i == 0;
      item->rect.x = self->left + x;
      item->rect.y = self->y;
      need_width (self, x + item->rect.w);
      x += item->rect.w + spacing;
      height = item->rect.h;
    }
  self->y += height;
}

/* A border that is far wider than its opposite holds a detail, and is no guide to the padding. */
static int
get_margin (const Dialog *self, int border, int opposite)
{
  return (border > 3 * opposite && border > self->layout->line ? opposite : border) +
         self->layout->gap;
}

static NfInsets
get_margins (const Dialog *self, const NfWidgetArt *panel)
{
  const NfSlice *slice = nf_widget_art_get_body (panel);
  const NfInsets box = nf_slice_box_padding (slice);

  if (slice->has_padding)
    return box;
  return (NfInsets){ get_margin (self, box.left, box.right), get_margin (self, box.top, box.bottom),
                     get_margin (self, box.right, box.left),
                     get_margin (self, box.bottom, box.top) };
}

/* Puts what `fill` adds on the panel at `index`, which starts at the column's `y`. */
static void
fill_panel (Dialog *self, guint index, void (*fill) (Dialog *self))
{
  const NfItem panel = *nf_items_at (self->layout, index);
  const NfInsets margins = get_margins (self, panel.art);
  const Dialog outer = *self;
  const guint first = self->layout->items->len;
  int height;

  need_width (self, panel.rect.w);
  self->left += margins.left;
  self->width -= margins.left + margins.right;
  self->y += margins.top;
  self->text_color = panel.art->widget.text[NF_PART_NORMAL];
  fill (self);
  height = self->y - self->layout->gap + margins.bottom - outer.y;
  nf_items_move (self->layout, first, 0, MAX (panel.rect.h - height, 0) / 2);
  height = MAX (height, panel.rect.h);
  nf_items_at (self->layout, index)->rect = (NfRect){ outer.left, outer.y, outer.width, height };
  self->left = outer.left;
  self->width = outer.width;
  self->y = outer.y + height + self->layout->gap;
  self->text_color = outer.text_color;
}

/* A menu is a column. Other buttons share a row while they fit. */
static void
add_buttons (Dialog *self, gboolean is_menu)
{
  static const char *const labels[][3] = {
    { NC_ ("game", "Start"), NC_ ("game", "Back") },
    { NC_ ("game", "Start"), NC_ ("game", "Settings"), NC_ ("game", "Quit") },
  };
  NfItems *layout = self->layout;
  const guint first = layout->items->len, count = is_menu ? 3 : 2;
  NfSize size = { MIN ((is_menu ? 7 : 4) * layout->line,
                       is_menu ? self->width : (self->width - layout->gap) / 2) };
  gboolean is_column;

  for (guint i = 0; i < count; i++)
    {
      const gboolean is_second = i == count - 1 && self->arts[NF_ROLE_SECOND_BUTTON] != NULL;
      const NfItem *item = add_widget (self, NF_ROLE_BUTTON + is_second, i, labels[is_menu][i]);

      size = (NfSize){ MAX (size.w, item->rect.w), MAX (size.h, item->rect.h) };
    }
  is_column = is_menu || (self->is_narrow && 2 * size.w + layout->gap > self->width);
  need_width (self, is_column ? size.w : 2 * size.w + layout->gap);
  for (guint i = 0; i < count; i++)
    {
      NfItem *item = nf_items_at (layout, first + i);

      item->rect.w = item->is_fixed ? item->rect.w : size.w;
      if (is_column)
        add_centered (self, item);
      else
        {
          item->rect.x =
            self->left + (self->width - layout->gap) / 2 + (i == 0 ? -item->rect.w : layout->gap);
          item->rect.y = self->y + (size.h - item->rect.h) / 2;
        }
    }
  self->y += is_column ? 0 : size.h + layout->gap;
}

/* A title's plate lies across the top of the frame, half inside it. */
static void
add_title (Dialog *self)
{
  const char *const title = NC_ ("game", "New Game");
  const int y = self->y;
  NfItem *plate;

  if (self->arts[NF_ROLE_TITLE] == NULL)
    {
      if (count_rows (self) > 0 && self->arts[NF_ROLE_FRAME] != NULL &&
          self->arts[NF_ROLE_TAB] == NULL)
        add_centered (self,
                      nf_items_add_text (self->layout, translate (title), 0, self->text_color));
      return;
    }
  plate = add_widget (self, NF_ROLE_TITLE, 0, title);
  plate->rect.w = MAX (plate->rect.w, self->width * 2 / 3);
  plate->rect.h = MAX (plate->rect.h, nf_widget_art_get_body (plate->art)->rect.h);
  if (self->arts[NF_ROLE_FRAME] != NULL)
    self->y = y / 2 - plate->rect.h / 2;
  add_centered (self, plate);
  self->y = MAX (self->y, y);
}

static void
add_contents (Dialog *self)
{
  guint page;

  add_title (self);
  /* The page comes first, since the open tab overlaps it. */
  page = self->layout->items->len;
  if (self->arts[NF_ROLE_PAGE] != NULL)
    add_widget (self, NF_ROLE_PAGE, 0, NULL);
  if (self->arts[NF_ROLE_TAB] != NULL)
    add_tabs (self);
  if (self->arts[NF_ROLE_PAGE] != NULL)
    fill_panel (self, page, add_form);
  else
    {
      self->y += self->arts[NF_ROLE_TAB] != NULL ? self->layout->gap : 0;
      add_form (self);
    }
  if (self->arts[NF_ROLE_BUTTON] != NULL)
    add_buttons (self, self->layout->items->len == page);
}

/* Lays it out at `width`, or as much wider as it needs, and returns its box. */
static NfRect
arrange (Dialog *self, int width)
{
  const NfWidgetArt *frame = self->arts[NF_ROLE_FRAME];

  for (int attempt = 0; attempt == 0 || (attempt < 4 && self->shortfall > 0); attempt++)
    {
      g_array_set_size (self->layout->items, 0);
      self->width = attempt == 0 ? width : self->width + self->shortfall;
      self->y = self->shortfall = 0;
      if (frame == NULL)
        {
          add_contents (self);
          continue;
        }
      /* Large painted art keeps its proportions. */
      add_widget (self, NF_ROLE_FRAME, 0, NULL)->rect.h =
        MAX (nf_widget_min_size (&frame->widget, (NfSize){ 0 }, 1).h,
             self->is_narrow ? 0 : MIN (nf_widget_art_get_body (frame)->rect.h, self->width));
      fill_panel (self, 0, add_contents);
    }
  return nf_items_get_box (self->layout, 0);
}

static gboolean
fit (Dialog *self, NfSize room)
{
  const NfWidgetArt *frame = self->arts[NF_ROLE_FRAME];
  const NfInsets margins = frame != NULL ? get_margins (self, frame) : (NfInsets){ 0 };
  const int width = MAX (BEST_WIDTH * self->layout->line + margins.left + margins.right,
                         frame != NULL ? nf_widget_art_get_body (frame)->rect.w * 5 / 4 : 0);
  NfRect box;

  self->is_narrow = FALSE;
  box = arrange (self, width);
  if (box.w > room.w || box.h > room.h)
    {
      self->is_narrow = TRUE;
      box = arrange (self, MIN (self->width, room.w - (box.w - self->width)));
    }
  nf_items_move (self->layout, 0, -box.x, -box.y);
  return box.w <= room.w && box.h <= room.h;
}

gboolean
nf_items_add_dialog (NfItems *layout, NfSize room)
{
  static const NfRole drop_order[] = {
    NF_ROLE_SECOND_BAR,  NF_ROLE_TITLE,
    NF_ROLE_SCROLLBAR,   NF_ROLE_UPRIGHT_SLIDER,
    NF_ROLE_UPRIGHT_BAR, NF_ROLE_PAGE,
    NF_ROLE_SLIDER,      NF_ROLE_CHECKBOX,
    NF_ROLE_TAB,         NF_ROLE_UPRIGHT_SCROLLBAR,
    NF_ROLE_FIELD,
  };
  Dialog self = { layout, .text_color = { 255, 255, 255, 255 } };

  memcpy (self.arts, layout->roles->dialog, sizeof self.arts);
  if (self.arts[NF_ROLE_BUTTON] == NULL)
    self.arts[NF_ROLE_BUTTON] = self.arts[NF_ROLE_SECOND_BUTTON];
  self.has_message = count_rows (&self) < 2 && self.arts[NF_ROLE_FRAME] != NULL;
  if (fit (&self, room))
    return !self.is_narrow || room.w >= LEAST_WIDTH * layout->line;
  for (gsize i = 0; i < G_N_ELEMENTS (drop_order); i++)
    if (self.arts[drop_order[i]] != NULL && self.arts[drop_order[i]] != layout->roles->selected)
      {
        self.arts[drop_order[i]] = NULL;
        if (fit (&self, room))
          break;
      }
  return FALSE;
}
