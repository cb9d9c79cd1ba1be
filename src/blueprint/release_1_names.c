/* The stock names of release 1. Its mods replace these by defining them, and could not know of any
 * other, so this list never changes. */
#include <string.h>

#include "blueprint/loader.h"

static const char *const names[KINDS] = {
    [KIND_ENTITY] =
        "Alarm Amulet Ankh Antlion Archer Armour Arrow Art Asp AttackPowerup BaFeather Baboon Bat "
        "Blessing Bow Brazier Breakable Bristling BronzeScales Bull Bush CanopicHorror CatAmulet "
        "Chant CharmSnake Charmed Chest Cobra CobraAmulet Coin Crate Crocodile CrocodileHide "
        "Crystal Dagger DartPlate Devourer Dizzy Door Embalmer Figs Fire FirePot Flail Gas GasJar "
        "GiftOfAgility GiftOfLife GiftOfMight GiftOfSpirit GoldChest GoldScarab HeavyBlow Held "
        "Hoard Honey Hook Incense Innate Instant ItemChest Jackal Key Khopesh Lector Lesson "
        "LessonChest LessonCoffer LessonExplore LessonInspect LessonPack LessonRoll LessonSand "
        "LessonShoot LessonSkills LessonStairs LionAmulet LockedChest LockedDoor Locusts Looted "
        "Lotus Lurker Mace MapPowerup MeleeWeapon Mend Mighty Monster Mummy Natron Oil OilJar "
        "Ooze PaddedLinen Passing Pharaoh PiercingShot Player Poised Poisoned PoppyDust Potion "
        "Python Quake RaisedSting RangedWeapon Restoration Rot SandFlask SandVeil SandWraith "
        "Sarcophagus Scarab Scorpion Seeping Sentinel ShieldGuard Shove Shrine Sidewinder Sling "
        "Snake Spear Special SpeedPowerup Spills Spit Staff Stairs Stampede Stilled Stillness "
        "Stitching StonePlate Stony Stunned SunAmulet Sunray Swap Sweep Swift Swimming Thirst "
        "ThornAmulet Thrown Throwstick Torch Undead Undertow Undying UrnViper Ushabti Vase "
        "VaultChest Veiled VultureAmulet Wrappings Wrath ",
    [KIND_TABLE] =
        "Amulets Armours Blessings Clutter Coils Consumables Doors Drops Finds Gear LooseGold "
        "Monsters Mortuary Phalanx Powerups Rite Skills Trinkets Watch Weapons ",
    [KIND_TERRAIN] = "Ash Floor Pit Reeds Wall Water ",
    [KIND_THEME] =
        "BurialChamber Cistern DartGallery EmbalmingRoom Garden PillaredHall Shrine SnakePit "
        "Treasury UrnStore ",
    [KIND_FLOOR] =
        "Antechamber Floor1 Floor2 Floor3 Floor4 Floor5 Floor6 Maze SprintFloor Threshold "
        "WanderFloor Wing ",
    [KIND_MODE] = "escape ordeal sprint tutorial wander ",
    [KIND_PRESET] = "brawler priest scout ",
};

bool sg_is_release_1_name(enum kind_id kind, const char *name)
{
    size_t length = strlen(name);
    for (const char *word = names[kind]; word && *word; word = strchr(word, ' ') + 1)
        if (strncmp(word, name, length) == 0 && word[length] == ' ')
            return true;
    return false;
}
