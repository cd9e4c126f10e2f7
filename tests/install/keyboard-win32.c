/* A keyboard layout DLL for Wine, which has none. GTK reads the modifiers and letters of every
 * shortcut from one. The structures are those of Windows' kbd.h, as far as GTK reads them. */

#include <ctype.h>
#include <windows.h>

#define KEYS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "

typedef struct
{
  BYTE key, bit;
} Modifier;

typedef struct
{
  const Modifier *keys;
  WORD highest_bits;
  BYTE levels[2];
} Modifiers;

typedef struct
{
  BYTE key, attributes;
  WCHAR characters[2];
} Key;

typedef struct
{
  const Key *keys;
  BYTE n_levels, key_size;
} KeyTable;

typedef struct
{
  const Modifiers *modifiers;
  const KeyTable *tables;
  const void *unused[12];
} Layout;

__declspec(dllexport) const Layout *KbdLayerDescriptor (void)
{
  static const Modifier bits[] = { { VK_SHIFT, 1 }, { VK_CONTROL, 2 }, { VK_MENU, 4 }, { 0 } };
  static const Modifiers modifiers = { bits, 1, { 0, 1 } };
  static Key keys[sizeof KEYS];
  static const KeyTable tables[] = { { keys, 2, sizeof (Key) }, { NULL } };
  static const Layout layout = { &modifiers, tables };

  for (int i = 0; KEYS[i] != '\0'; i++)
    keys[i] = (Key){ KEYS[i], 0, { tolower (KEYS[i]), KEYS[i] } };
  return &layout;
}
