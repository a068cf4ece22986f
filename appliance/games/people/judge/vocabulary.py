"""The ordinary English words that the judge treats specially."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


# What a question may ask for.
PEOPLE = _words("""
    actor actress star singer songwriter rapper musician crooner diva rocker guitarist drummer
    pianist composer producer director filmmaker author writer novelist poet playwright cartoonist
    illustrator host presenter anchor comedian comic entertainer player athlete champion golfer
    boxer swimmer runner sprinter skater gymnast driver coach quarterback pitcher striker president
    minister leader king queen prince princess pope general scientist inventor astronaut artist
    painter designer architect chef founder man woman boy girl lady legend icon hero heroine
    character detective explorer activist politician performer winner captain person
    teen teenager kid child son daughter brother sister wife husband mother father friend native
    guy dude lad gal heir heiress tycoon mogul billionaire boss chief mayor governor senator judge
    model supermodel idol veteran rookie great favorite heartthrob sweetheart beauty pioneer
    villain sleuth spy agent sidekick wizard genius prodigy ace pro guard forward goalkeeper
    heavyweight medalist laureate journalist critic dancer vocalist frontman magician cook pilot
    animator wrestler jockey surgeon diplomat graduate pirate outlaw witch fairy narrator dad mom
    superhero swede dane finn scot pole czech briton brit spaniard aussie
""")
WORKS = _words("""
    film movie sequel musical song hit single album ballad anthem tune track show series sitcom
    drama comedy thriller cartoon book novel memoir poem play story title game blockbuster classic
    bestseller epic western soap opera franchise trilogy saga tale magazine
""")
FILMS = _words("film movie sequel blockbuster thriller classic")
NAMED_THINGS = WORKS | _words("""
    band group duo trio quartet foursome team club company brand label city town country nation
    state island river mountain continent capital park prize award year ship planet language school
    university stadium street castle palace abbey ocean sea lake desert port region province county
    resort volcano newspaper nickname catchphrase
""")
THINGS = NAMED_THINGS | _words("""
    place building sport event race color colour animal bird food dish drink instrument word words
    phrase kind type car toy dance
""")
# Kinds of thing whose members have one name each, so that another word is another thing.
PLAIN_KINDS = _words("""
    color colour animal animals creature bird insect mammal reptile fish pet fruit vegetable flower
    tree sport instrument metal element gas shape day month season letter organ
""")
# What comes after the thing asked for: small words, and verbs that do not end in -ed or -s.
PHRASE_ENDS = _words("""
    a an the of in on at to for by from with about and that it he she they her their did do had have
    were are would could won took made gave got ran went came sang wrote became began brought built
    sold sent told put set led left kept met saw found held drew threw broke caught rode flew spent
""")

# Words that may be added to an answer or left off it.
ROYALS = _words("king queen prince princess pope saint emperor empress")
TITLES = ROYALS | _words("""
    mister mrs ms miss sir dame lord lady doctor professor president general captain senator
    reverend junior mayor governor judge justice chancellor coach chef admiral colonel sergeant
    lieutenant inspector officer aunt uncle madame bishop archbishop
""")
MENS_TITLES = _words("mister sir lord king prince uncle grandpa grandad granddad grandfather")
WOMENS_TITLES = _words("""
    mrs ms miss dame lady queen princess aunt auntie aunty grandma granny gran nana grandmother
""")
FILLERS = _words("a an la le that of in on at to for by it its is was his her their and then")
LEAD_INS = _words("""
    a an its is was in into on at by from with up down through inside under his her their your my
    me some those these one very really just being called named using big giant huge large small
    tiny pretty beautiful bright
""")
LINKS = _words("in on at from with for that which who because like shaped thing things")
LABELS = _words("""
    mount river lake sea ocean island islands city state republic canal national park desert street
    team club fc band group show film movie series school college university award awards prize
    medal magazine company inc year years old percent degrees times points planet rms hms uss com
    falls bay strait gulf bridge tower valley canyon forest square reef peninsula mountains
""")
TOWNS = _words("city town capital port resort")
# Those that are often written after a town, without their spaces.
COUNTRIES = _words("""
    argentina australia austria belgium brazil canada chile china colombia cuba denmark egypt
    england finland france germany greece hungary iceland india indonesia ireland israel italy
    jamaica japan kenya korea mexico morocco netherlands newzealand nigeria norway pakistan peru
    poland portugal russia scotland southafrica southkorea spain sweden switzerland thailand turkey
    uk ukraine us usa vietnam wales
""")
PLACE_OPENERS = _words("north south east west new great san santa los las el sri port fort cape")
PARTICLES = _words("van von de del della da di du la le der den bin al el mc mac o ter")
RELATIVES = _words("son daughter brother sister wife husband mother father dad mom child friend")
NEGATIONS = _words("not isnt wasnt never neither nor except but aint dont")

PASSES = _words("""
    no idea clue dunno idk i dont know pass skip not sure cant remember forgot forget sorry help
    wrong answer guess something else whatever nobody
""")
YES = _words("yes y yeah yep yup yea aye sure true t correct")
NO = _words("no n nope nah nay never false f untrue incorrect")

# Other ways to write a word.
SIGNS = _pairs("minus=- negative=- neg=- plus=+ positive=+ pos=+ sharp=# flat=b")
SHORT_FORMS = _pairs("""
    n=and st=saint mt=mount dr=doctor mr=mister vs=versus jr=junior jnr=junior sr=senior snr=senior
    pt=part blvd=boulevard capt=captain sgt=sergeant bros=brothers prof=professor pres=president
    gov=governor sen=senator rev=reverend ave=avenue utd=united metres=meters ft=feet
    feb=february aug=august sept=september oct=october nov=november dec=december xmas=christmas
    teh=the hte=the ww=world_war wwi=world_war_1 wwii=world_war_2 celcius=celsius quid=pounds
""")
# Whole answers that mean the same, written without spaces.
OTHER_NAMES = tuple(
    map(
        _words,
        (
            "us usa america unitedstates unitedstatesofamerica states",
            "uk gb britain greatbritain unitedkingdom",
            "ussr sovietunion",
            "holland netherlands",
            "czechia czechrepublic",
            "burma myanmar",
            "worldwar1 greatwar",
            "0 none nothing",
            "1 once",
            "2 twice",
        ),
    )
)
SOUNDED_OUT = _pairs("""
    ay=a bee=b cee=c see=c dee=d ee=e eff=f gee=g eye=i jay=j kay=k el=l em=m en=n oh=o pee=p cue=q
    are=r ess=s tee=t tea=t you=u vee=v ex=x why=y zee=z zed=z to=2 too=2 for=4
""")
