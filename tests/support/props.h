/* Shorthand for the XML that a test of one rule brings along. Such a test defines what it measures,
 * so that its numbers are in plain view and tuning the stock blueprints does not move them. */
#ifndef SG_TESTS_PROPS_H
#define SG_TESTS_PROPS_H

/* Joins up to twelve string literals. With commas between them, clang-format lines them up. */
#define XML(...) JOIN_TWELVE(__VA_ARGS__, , , , , , , , , , , , )
#define JOIN_TWELVE(a, b, c, d, e, f, g, h, i, j, k, l, ...) a b c d e f g h i j k l

#define ENTITY(name, parts) "<entity name='" name "'>" parts "</entity>"
#define HEIR(name, parent, parts) "<entity name='" name "' inherits='" parent "'>" parts "</entity>"
#define HOLDS(name) "<holds entity='" name "'/>"

/* Skills that cost nothing: one aimed at a cell up to five steps away, and one used on oneself. */
#define AIMED_SKILL(name, parts) ENTITY(name, "<Skill cost='0' target='cell'/>" parts)
#define SELF_SKILL(name, parts) ENTITY(name, "<Skill cost='0'/>" parts)

#define STATUS(name, parts) ENTITY(name, "<Status/>" parts)
#define GEAR(name, slot, parts) ENTITY(name, "<Item/><Gear slot='" slot "'/>" parts)
#define POTION(name, parts) ENTITY(name, "<Item/><Consumable/>" parts)

/* Always worn, and never listed: it gives its holder more parts. */
#define TRAIT(name, parts) ENTITY(name, "<Status hidden='true'/>" parts)

/* It acts on whoever steps on it, and gives no warning. */
#define TRAP(name, parts) ENTITY(name, "<Trigger on='enter'/>" parts)

#define GOLD(name, seconds) ENTITY(name, "<Look glyph='$'/><Item/><Gold seconds='" #seconds "'/>")
#define DAMAGE(amount, harm) "<Damage min='" #amount "' max='" #amount "' harm='" harm "'/>"

/* Changes attributes of the mode that an arena plays by default, and of its mode "twice". */
#define MODE(attributes) "<mode name='escape' merge='true' " attributes "/>"
#define BLIND MODE("goals='false'")

#define SWITCH(setting) "<rules name='Rules' merge='true' " setting "/>"

#endif
