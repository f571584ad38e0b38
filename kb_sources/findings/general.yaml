# yaml-language-server: $schema=../schema/findings.json

acute-distress:
  name: Acute distress
  kind: sign
  background: 0.05
  wordings:
    - appears {uncomfortable|distressed}
    - visibly uncomfortable
    - "{moderate|severe|obvious|marked|significant} distress"

antibiotic-failure:
  name: No response to antibiotics
  is_a: [recent-antibiotics]
  kind: history
  background: 0.008
  wordings:
    - despite {antibiotics|antibiotic therapy}
    - despite {course|treatment} {antibiotics|amoxicillin|azithromycin}
    - failed {course|trial} antibiotics
    - not resolve {antibiotics|amoxicillin|azithromycin}
    - "{antibiotics|amoxicillin|azithromycin} {no difference|not helped}"
    - "{not improved|no improvement|not responded|no response} {antibiotics|azithromycin|amoxicillin|levofloxacin}"
    - "{no|little|without} {improvement|relief|response} {antibiotics|amoxicillin|azithromycin}"
    - "{unresponsive|refractory} to antibiotics"

better-away-from-home:
  name: Symptoms that ease away from home or work
  kind: symptom
  background: 0.0003
  wordings:
    - "{improves|better} {away from home|away from work|on weekends|on vacation|fresh air}"

better-with-activity:
  name: Symptoms that ease with activity
  kind: symptom
  background: 0.002
  wordings:
    - pain improves throughout day
    - worse with inactivity
    - "{improves|better|eases} {as day progresses|as day goes on|after exercise|after moving}"
    - "{improves|better|relieved|lessens|loosens} with {activity|exercise|movement|stretching}"

biphasic-fever:
  name: Biphasic illness
  is_a: [fever]
  kind: symptom
  background: 0.0003
  wordings:
    - "{biphasic|saddleback} fever"
    - "fever returned after {improving|remission}"

burning-pain:
  name: Burning or neuropathic pain
  kind: symptom
  background: 0.008
  wordings:
    - neuropathic pain
    - "{searing|scalding} pain"

cachexia:
  name: Cachexia
  hpo: HP:0004326
  kind: sign
  background: 0.005
  wordings:
    - cachectic
    - emaciated
    - emaciation
    - gaunt
    - malnourished
    - undernourished
    - wasted appearance
    - "{temporal|bitemporal|generalized} wasting"
    - "{temporal|bitemporal} wasting"

calcified-mass:
  name: Calcified mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.001
  wordings:
    - "{mass|tumor} {calcifications|calcified}"
    - "{lesion|nodule} {punctate|coarse|internal|central|peripheral|scattered} calcifications"
    - "calcified {components|foci} {mass|lesion}"
    - intralesional calcification
    - intratumoral calcification

chills:
  name: Chills
  hpo: HP:0025143
  kind: symptom
  background: 0.02
  wordings:
    - chilly sensation
    - hot and cold spells
    - shivering
    - shivers
    - chilled
    - hot and cold

cholinergic-secretions:
  name: Profuse secretions
  kind: sign
  background: 0.0001
  wordings:
    - copious oral and bronchial secretions

circumscribed-mass:
  name: Well-circumscribed mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.003
  wordings:
    - "{well-defined|encapsulated|well-demarcated} {mass|tumor}"
    - "{circumscribed|well-marginated|sharply demarcated|well-delineated} {mass|tumor|nodule}"
    - well-circumscribed tumor
    - well-circumscribed nodule
    - "{well-defined|encapsulated} {nodule|swelling}"
    - well-circumscribed swelling
    - "{well-defined|well-circumscribed|encapsulated} {solid|cystic|hypoechoic|oval|round|enhancing|nodular} lesion"
    - "mass {clear|smooth|distinct} {margins|borders|boundaries}"
    - "{intact|fibrous} capsule {mass|tumor}"

conjunctival-pallor:
  name: Conjunctival pallor
  is_a: [pallor]
  kind: sign
  background: 0.008
  wordings:
    - pale {conjunctivae|mucous membranes|mucosa|nail beds|palmar creases|gums}
    - pale {palms|lips|inner eyelids}
    - "{mucosal|palmar|nail bed|mucous membrane} pallor"

cystic-mass:
  name: Cystic mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.004
  wordings:
    - "cystic {lesion|tumor|swelling|formations|structure}"
    - "{multiloculated|multilocular|unilocular|multiseptated|thin-walled|septated} {cyst|cystic}"
    - "multicystic {mass|lesion}"
    - fluid-filled mass
    - cyst wall

decreased-activity:
  name: Less active than usual
  kind: symptom
  background: 0.01
  wordings:
    - "{decreased|reduced} {activity level|playfulness}"
    - less playful
    - not playing as usual

deep-pelvic-tumor:
  name: Large tumor filling the pelvis
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.001
  wordings:
    - "abdominopelvic {tumor|mass}"
    - "{ischiorectal|pararectal|pelvic sidewall|retrovesical} {mass|tumor}"

dehydration:
  name: Dehydration
  hpo: HP:0001944
  kind: sign
  background: 0.015
  wordings:
    - dehydrated
    - dry {mucous membranes|mucosa|tongue|axillae|lips}
    - dry {oral mucosa|oropharynx}
    - hypovolemia
    - parched lips
    - pinched skin {stays|remains|slow}
    - skin {tents|recoils slowly}
    - sunken {eyes|eyeballs}
    - volume depletion
    - "{cracked|chapped} dry lips"
    - "{no|without} tears crying"
    - "{poor|decreased} turgor"
    - "{tacky|sticky} mucous membranes"
    - clinically dry
    - dry MM
    - "dry {mucosal membranes|mucosa mouth|buccal mucosa|oropharynx}"
    - "{tacky|parched} {mucosa|mucous membranes|mucosal membranes}"
    - skin tenting
    - "{appears|clinically} {volume depleted|hypovolemic}"

episodic-course:
  name: Episodic symptoms
  kind: symptom
  background: 0.08
  wordings:
    - comes and goes
    - episodes lasting {seconds|minutes|hours}
    - episodes resolve
    - episodic
    - paroxysms of {pain|symptoms}
    - relapsing and remitting
    - waxing and waning
    - "{each|every} {episode|attack|spell}"
    - "{occur|come|happen} in {attacks|spells|bouts}"
    - "{recurrent|repeated|intermittent|multiple|several|similar|frequent} {episodes|attacks|spells|bouts}"
    - "{symptoms|pain} on and off"
    - "{recurrent|recurs|recurring} {pattern|discomfort}"
    - same episodes
    - attacks {separated|intervals}
    - symptom-free intervals

euvolemia:
  name: Euvolemic state
  kind: sign
  background: 0.05
  wordings:
    - euvolemia
    - euvolemic
    - normovolemic

fatigue:
  name: Fatigue
  hpo: HP:0012378
  kind: symptom
  background: 0.12
  wordings:
    - anergia
    - easily fatigued
    - exhausted
    - exhaustion
    - fatigability
    - feels drained
    - feels run down
    - feels wiped out
    - lacks stamina
    - lassitude
    - listless
    - no energy
    - tired
    - tiredness
    - tires easily
    - weariness
    - worn out
    - "{feels|more} sluggish"
    - "{low|lack of|loss of|poor|little} energy"
    - "{no|without} {strength|pep} to do anything"
    - "{wiped|tired|burnt} out"
    - knackered
    - "{zero|less} energy"
    - TATT
    - "{tires|tire} quickly"
    - tire easily
    - lifeless
    - hardly get out of bed
    - "{lack of|no} stamina"

fatty-mass:
  name: Fat-containing mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.001
  wordings:
    - "{fat density|fat signal|lipomatous} {mass|tumor|lesion}"
    - "tumor {containing|macroscopic} fat"
    - mass macroscopic fat
    - fat-containing lesion
    - "{fat attenuation|adipose} {mass|lesion}"
    - fatty component
    - mass fat and calcifications

fever:
  name: Fever
  hpo: HP:0001945
  kind: symptom
  background: 0.03
  measured:
    temperature: {from: 38}
  wordings:
    - febrile
    - febrile illness
    - feverish
    - high temperatures at home
    - hyperthermia
    - pyrexia
    - pyrexial
    - running a temperature
    - spiking temperatures
    - temperature spikes
    - "{feels|felt|been} burning up"
    - "{subjective|tactile} fevers"
    - "{running hot|felt hot|tactile temperature}"
    - high temp
    - hotness
    - "{feels|feeling|felt} {very hot|warm to touch|hot to touch}"
    - "{high|rise in} body temperature"

flu-like-illness:
  name: Flu-like illness
  kind: symptom
  background: 0.008
  wordings:
    - feels like the flu
    - influenza-like illness
    - "{flu-like|influenza-like|flulike} {symptoms|syndrome}"

garlic-odor:
  name: Garlic odor
  kind: sign
  background: 0.0001
  wordings:
    - "garlicky {breath|smell}"
    - smells of garlic

generalized-weakness:
  name: Generalized weakness
  kind: symptom
  background: 0.08
  wordings:
    - asthenia
    - debility
    - felt weak
    - prostration
    - weak all over
    - weak and tired
    - weakness
    - "{feeling|increasingly|very} weak"
    - "{general|overall|diffuse|global} weakness"
    - no strength

gradual-onset:
  name: Gradual onset
  kind: symptom
  background: 0.15
  wordings:
    - gradually {worsening|progressive|increasing}
    - slowly {progressive|worsening}
    - "{began|started|developed|came on} {gradually|slowly}"
    - "{began|started|developed} insidiously"
    - "{insidious|slow} onset"

growth-delay:
  name: Delayed growth
  hpo: HP:0001510
  kind: sign
  background: 0.002
  wordings:
    - below third percentile
    - failure to thrive
    - growth retardation
    - poor growth
    - short stature
    - small for age
    - stunted growth
    - "{linear|childhood} growth failure"
    - "{shorter|smaller} than {peers|classmates|other children|his age|her age|friends}"
    - not growing {well|normally}

hard-fixed-mass:
  name: Hard fixed mass
  is_a: [mass-lesion]
  kind: sign
  background: 0.001
  exclusive: [mass-mobility]
  wordings:
    - "{immobile|fixed|nonmobile|stony hard} {mass|lump}"
    - mass adherent underlying
    - "{mass|swelling} fixed {underlying|deep} {structures|tissues|bone|muscle}"
    - non-mobile swelling
    - "{mass|lump} poor mobility"
    - "{mass|lump} fixed {underlying|muscle|bone}"
    - "{rock-hard|stony} lump"
    - "lump {stuck|anchored|tethered} {bone|underneath}"

heterogeneous-mass:
  name: Heterogeneous mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.003
  wordings:
    - "heterogeneously enhancing {mass|tumor|lesion}"
    - "heterogeneous {tumor|enhancement}"
    - "inhomogeneous {mass|lesion}"
    - heterogeneous lesion
    - "{inhomogeneous|uneven} enhancement"
    - "{mixed density|mixed signal|mixed echogenicity|mixed echoic} {mass|lesion}"

ill-appearance:
  name: Ill appearance
  kind: sign
  background: 0.03
  wordings:
    - "{acutely|critically|gravely} ill"
    - "{appears|looks} miserable"
    - "{appears|looks} {ill|sick|unwell|toxic|septic}"
    - "{chronically|seriously} ill appearing"
    - "{toxic|sick}-appearing"

incidental-presentation:
  name: Found at a routine visit
  kind: history
  background: 0.06
  wordings:
    - feels well no complaints
    - health maintenance
    - incidental {finding|found|noted|discovered}
    - insurance {examination|physical}
    - routine {examination|exam|checkup|check-up|visit|screening|follow-up}
    - well-child
    - yearly {checkup|check-up}
    - "{annual|pre-employment|wellness} {examination|physical|checkup|check-up|visit}"
    - "{found|noted|discovered|detected} on routine {blood work|blood tests|laboratory|blood count}"

infiltrative-mass:
  name: Infiltrative mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.001
  wordings:
    - "{ill-defined|poorly defined|infiltrating} {mass|tumor}"
    - "{ill-circumscribed|poorly circumscribed|poorly demarcated|unencapsulated} {mass|tumor}"
    - infiltrative tumor
    - "infiltrative {growth|lesion|margins|borders}"
    - "mass {unclear|indistinct|irregular} {margins|boundaries|borders}"

intoxicated-appearance:
  name: Visibly under the influence
  kind: sign
  background: 0.004
  wordings:
    - acutely intoxicated

lasting-minutes:
  name: Attacks lasting minutes
  kind: symptom
  background: 0.03
  wordings:
    - lasts half hour
    - lasts {few|several|2|3|5|10|15|20|25|30|40|45} minutes
    - "{pass|subside} {within|after} minutes"

low-grade-fever:
  name: Low-grade fever
  hpo: HP:0011134
  is_a: [fever]
  kind: symptom
  background: 0.01
  wordings:
    - slight temperature
    - low-grade temperature
    - subfebrile
    - "{mild|slight} fever"

malaise:
  name: Malaise
  hpo: HP:0033834
  kind: symptom
  background: 0.05
  wordings:
    - constitutional symptoms
    - general discomfort
    - not feeling well
    - under the weather
    - "{feels|felt|generally} unwell"
    - "{feels|felt} {ill|poorly|lousy}"
    - "{feels|felt} {sick|awful|terrible}"
    - feel {rotten|rough|crummy|crappy}
    - felt {rotten|rough|crummy|crappy}
    - off color
    - not feeling {right|myself|himself|herself}
    - sick all the time
    - "{tired|weak} and unwell"
    - general ill feeling

mass-lesion:
  name: Tumor-like mass at any site
  kind: sign
  background: 0.04
  wordings:
    - "{solid|enhancing|lobulated|multilobulated|nodular|polypoid|exophytic|pedunculated|fungating|bulky} {mass|tumor}"
    - "{hypoechoic|hypodense|hyperdense|isodense|hypointense|hyperintense|isointense} {mass|tumor}"
    - space-occupying lesion
    - "{excised|resected} {mass|tumor}"
    - tumor cells
    - "{firm|hard} mass"
    - firm lump

mobile-mass:
  name: Mobile mass
  is_a: [mass-lesion]
  kind: sign
  background: 0.002
  exclusive: [mass-mobility]
  wordings:
    - "{mobile|movable} {lump|mass|nodule}"
    - "{freely mobile|movable} swelling"
    - "{mass|lump} good mobility"
    - "lump {slides|slips|rolls} under {fingers|skin}"
    - "lump moves {freely|around}"

multiorgan-failure:
  name: Multiple organ failure
  kind: routine-test
  background: 0.001
  wordings:
    - MODS
    - multiple organ dysfunction
    - "{multiorgan|multisystem organ} {failure|dysfunction}"

night-sweats:
  name: Night sweats
  hpo: HP:0030166
  is_a: [sweating]
  kind: symptom
  background: 0.008
  wordings:
    - change {clothes|bed linens|linens|bedding} sweats
    - change {sheets|pajamas|nightclothes|shirt} night
    - drenching night sweats
    - nocturnal diaphoresis
    - sweats through {sheets|pajamas|clothes}
    - wakes {drenched|soaked}
    - "{sheets|pillow|pajamas|nightgown} {wet|damp|soaking} {wakes|morning|night}"
    - "bedding wet {wakes|morning}"
    - "bedding {damp|soaking} {wakes|morning|night}"
    - "{soaks|drenches} {sheets|bedsheets|pajamas|bedclothes|nightclothes}"
    - "{wakes|woke} up {drenched|soaked|sweating}"
    - "{wake|woke} dripping"
    - woke drenched
    - woke soaked
    - "{soaking|drenching} bed"
    - sweat wets bed

nonpitting-edema:
  name: Nonpitting edema
  kind: sign
  background: 0.003
  wordings:
    - brawny edema
    - nonpitting swelling

pain-waking-at-night:
  name: Pain that wakes from sleep
  kind: symptom
  background: 0.015
  wordings:
    - nocturnal pain
    - pain keeps awake
    - pain worse at night
    - pain {present|mostly|especially} at night
    - pain {wakes|awakens|woke|awoke} {night|sleep}
    - "{woken|awakened} by pain"
    - night-time aching
    - "{awakening|waking} {him|her} from sleep"

painful-mass:
  name: Painful lump
  is_a: [mass-lesion]
  kind: sign
  background: 0.003
  exclusive: [mass-pain]
  wordings:
    - "{painful|tender} {mass|nodule}"

painless-mass:
  name: Painless lump
  is_a: [mass-lesion]
  kind: sign
  background: 0.004
  exclusive: [mass-pain]
  wordings:
    - "{painless|asymptomatic|indolent} {mass|swelling|nodule}"
    - nontender nodule
    - "{nontender|non-tender} {mass|lump|swelling}"
    - "asymptomatic {lump|growth|nodular lesion}"
    - painless growth
    - painless nodular lesion

pallor:
  name: Pallor
  hpo: HP:0000980
  kind: sign
  background: 0.03
  wordings:
    - ashen
    - pale and {tired|jaundiced|weak|thin}
    - pale {child|boy|girl|infant|male|female}
    - pale {skin|face|complexion|appearance|man|woman}
    - pasty
    - "{appears|looks} pale"
    - "{he|she|face} turns white"
    - "{he|she|patient} is pale"
    - "{noticed|increasing|marked|generalized} paleness"
    - "{turns|goes} pale"
    - "{white as a sheet|white as a ghost|wan|sallow|paler}"
    - "{very|quite} pale"
    - pale and {cold|drawn|unwell|alert|lethargic}
    - "{gone|went} pale"
    - "{looks|looked|appears|became} pale"
    - paler than usual
    - looks washed out
    - lost color cheeks
    - "{peaky|white-faced}"

periodic-fever:
  name: Periodic fever
  hpo: HP:0032323
  is_a: [fever]
  kind: symptom
  background: 0.002
  wordings:
    - cycles of fever
    - fever alternate days
    - fever every {2|3} days
    - fever every {48|72} hours
    - fever every {other|third|second} day
    - fevers {come and go|wax and wane|in cycles|cyclically}
    - Pel-Ebstein
    - recurring every other day
    - "{cyclic|relapsing|tertian|quartan|paroxysmal|undulating} fever"
    - "{recurring|recurrent|episodic} {high fevers|fever spikes}"

piloerection:
  name: Piloerection
  kind: sign
  background: 0.0002
  wordings:
    - gooseflesh
    - goose bumps

post-exertional-malaise:
  name: Post-exertional malaise
  is_a: [fatigue]
  kind: symptom
  background: 0.0005
  wordings:
    - "{crashes|wiped out} after {exertion|activity}"
    - exhausted days after activity
    - "crashes {a day later|next day|for days}"
    - "{payback|flare} day after {activity|exertion}"
    - "in bed for days after {activity|exertion|overdoing}"
    - boom and bust energy

progressive-course:
  name: Steadily progressive course
  kind: symptom
  background: 0.08
  wordings:
    - "progressively {worse|worsening|worsened}"
    - relentlessly progressive

prolonged-fever:
  name: Fever for more than a week or two
  hpo: HP:0033399
  is_a: [fever]
  kind: symptom
  background: 0.003
  wordings:
    - fever of unknown origin
    - FUO
    - "{persistent|prolonged} fever"
    - "fever for {weeks|months}"

quotidian-fever:
  name: Daily spikes of fever
  is_a: [fever]
  kind: symptom
  background: 0.0005
  wordings:
    - quotidian
    - "evening {fever|rise of temperature}"
    - daily spiking fever

rapid-progression:
  name: Rapid progression
  is_a: [progressive-course]
  kind: symptom
  background: 0.01
  wordings:
    - "rapidly {progressive|worsening|deteriorated}"
    - fulminant course

rapidly-growing-mass:
  name: Rapidly growing mass
  is_a: [mass-lesion]
  kind: sign
  background: 0.001
  exclusive: [mass-growth]
  wordings:
    - "{rapidly|fast|quickly} {growing|enlarging|increasing} {lump|swelling|tumor}"
    - rapidly enlarging mass
    - "{rapid|sudden} {growth|enlargement} {mass|lump|swelling|nodule|tumor}"
    - "{mass|swelling} rapidly increased size"
    - "{lump|mass} {doubled|tripled} size"
    - "lump bigger every {week|day}"

relative-bradycardia:
  name: Relative bradycardia
  kind: sign
  background: 0.001
  measured:
    pulse-lag: {from: 5}
  wordings:
    - Faget sign
    - pulse-temperature dissociation

rigors:
  name: Rigors
  hpo: HP:0025145
  is_a: [chills]
  kind: symptom
  background: 0.004
  wordings:
    - teeth chattering
    - uncontrollable shivering
    - "{shaking|teeth-chattering|violent} chills"
    - "{shaking uncontrollably|violent shivering|the shakes with fever}"

seasonal-pattern:
  name: Seasonal symptoms
  kind: symptom
  background: 0.005
  wordings:
    - "every {spring|summer|autumn}"
    - "seasonal {pattern|flares}"
    - Symptoms in the pollen season
    - "symptoms {spring|pollen season}"
    - worse ragweed
    - worse around cats
    - seasonal sneezing
    - "{worse|worsen|occur} during {spring|autumn|pollen} season"
    - same time every year

severe-pain:
  name: Severe pain
  kind: symptom
  background: 0.02
  wordings:
    - "{excruciating|agonizing|unbearable} pain"
    - "pain {9|10} out of 10"

slow-growing-mass:
  name: Slow growing mass
  is_a: [mass-lesion]
  kind: sign
  background: 0.002
  exclusive: [mass-growth]
  wordings:
    - "{slowly|gradually} {growing|enlarging|increasing} {mass|lump|swelling|nodule}"
    - "{mass|lump|swelling} present for years"
    - "{progressively|steadily} {growing|enlarging} {mass|lump|swelling|nodule|lesion}"
    - "{mass|lump|swelling|nodule|lesion} {gradually|slowly|progressively} increased size"
    - "slow-growing {lesion|tumor}"
    - "long-standing {mass|swelling|lump}"
    - "lump {slowly|gradually} {got|getting} bigger"
    - "lump grown {over years|little by little}"

solid-cystic-mass:
  name: Mixed solid and cystic mass
  is_a: [cystic-mass]
  kind: costly-test
  background: 0.001
  wordings:
    - "solid cystic {tumor|lesion|components}"
    - cystic-solid mass
    - "{mass|tumor} cystic {components|degeneration|changes|areas}"
    - "cyst {mural nodule|solid component}"

steroid-responsive:
  name: Improvement with corticosteroids
  kind: history
  background: 0.003
  wordings:
    - steroid-responsive
    - "{improved|responded} {steroids|methylprednisolone}"

sudden-onset:
  name: Sudden onset
  kind: symptom
  background: 0.1
  wordings:
    - all of a sudden
    - out of the blue
    - "{abrupt|acute|instantaneous} onset"
    - "{began|started|developed|came on|appeared|occurred} {suddenly|abruptly}"
    - "{sudden|suddenly} {attack|felt|noticed}"

sweating:
  name: Excessive sweating
  hpo: HP:0000975
  kind: symptom
  background: 0.03
  wordings:
    - clammy
    - diaphoresis
    - diaphoretic
    - hyperhidrosis
    - perspiration
    - perspiring
    - sweating
    - sweats
    - sweaty

symptoms-resolved:
  name: Symptoms that cleared completely
  kind: symptom
  background: 0.03
  wordings:
    - no longer has symptoms
    - now {asymptomatic|symptom-free}
    - resolved {within|after} {minutes|hour}
    - symptoms {resolved|subsided|disappeared}
    - "{completely|entirely} {fine|normal|well} {now|by the time|again}"
    - "{complete|spontaneous|full} {resolution|recovery}"
    - "{entirely|completely|now} back to normal"
    - "{resolved|subsided|cleared|recovered|disappeared} {completely|spontaneously|fully|on its own}"
    - "{returned|back} to {baseline|normal self}"
    - returned completely to normal
    - "back to {normal self|usual self}"

symptoms-worse-at-night:
  name: Symptoms worse at night
  kind: symptom
  background: 0.01
  wordings:
    - nocturnal symptoms
    - mostly at night
    - "{mainly|more|especially|particularly} at night"

tall-thin-habitus:
  name: Tall, thin habitus
  is_a: [tall-stature, thin-habitus]
  kind: sign
  background: 0.004
  wordings:
    - arachnodactyly
    - arm span greater than height
    - lanky
    - "long {slender|thin} limbs"
    - tall {thin|slender|lanky|slim}

thin-habitus:
  name: Slender build
  hpo: HP:0001533
  kind: sign
  background: 0.04
  wordings:
    - appears thin
    - slender {man|woman|habitus}
    - thin {man|woman|male|female|habitus|build}
    - "{slim|lean|asthenic} {build|habitus}"

warm-shock-skin:
  name: Warm, flushed extremities
  kind: sign
  background: 0.004
  wordings:
    - flash capillary refill
    - vasodilated peripheries
    - warm flushed skin
    - "{extremities|peripheries} warm and flushed"

weight-gain:
  name: Weight gain
  kind: symptom
  background: 0.025
  wordings:
    - increased weight
    - "{clothes|pants} {tighter|too tight}"
    - "{gained|put on} weight"
    - "{gained|put on} {kg|lb|lbs|pounds|kilograms|kilos}"
    - put on stone
    - gained stone
    - piling on {weight|pounds}
    - gained {kgs|kilo}
    - "{increase|rise} body weight"

weight-loss:
  name: Weight loss
  hpo: HP:0001824
  kind: symptom
  background: 0.03
  wordings:
    - belt notches
    - clothes {hang|baggy|falling off|swim}
    - decreased weight
    - down {5|8|10|12|15|20|25|30} {pounds|lb|kg}
    - shed {pounds|kg|kilos}
    - tightened belt
    - wasting away
    - weight reduction unintentional
    - weight {dropped|fallen|fell}
    - "{become|getting|grown} thinner"
    - "{clothes|pants|trousers} {looser|loose|too big}"
    - "{dropped|lost|down} {dress|pant|clothing} sizes"
    - "{lost|dropped} weight"
    - "{lost|dropped} {kg|lb|lbs|pounds|kilograms|kilos}"
    - "{pounds|kg|kilos} lighter"
    - lost stone
    - dropped stone
    - shed {kilograms|stone|lbs}
    - "{trousers|pants|jeans} baggy"
    - "{trousers|pants|jeans} falling off"
    - "{trousers|pants|jeans} hanging off"
    - jeans loose
    - weight falling
    - "{clothes|pants} less tight"
    - "{looks|became} thinner"
    - lost {kgs|kilo}
    - losing {kgs|some weight}

weight-loss-despite-appetite:
  name: Weight loss despite a good appetite
  is_a: [weight-loss]
  kind: symptom
  background: 0.001
  wordings:
    - thinner although eats
    - thinner despite eating
    - "{despite|although} eating {more|well}"
    - "{weight loss|lost weight} despite {appetite|eating}"
    - lost weight eating like a horse
    - "{ravenous|hungry} yet losing weight"
    - "eats {ravenously|constantly} weight falling"

worse-in-morning:
  name: Symptoms worse in the morning
  kind: symptom
  background: 0.012
  wordings:
    - "{worse|worst|pronounced} {morning|waking|awakening}"
    - "{more|mainly|mostly} in the morning"

worse-late-in-day:
  name: Symptoms worse late in the day
  kind: symptom
  background: 0.006
  wordings:
    - "{swell|swelling|ache|heavy} end of day"
    - "{worse|worst|pronounced|noticeable|prominent} {evening|end of day|late in day|later in day|afternoon}"
    - worse throughout day
    - worse as day goes on
    - "{best|strongest} in morning"

worse-standing:
  name: Symptoms worse when upright
  kind: symptom
  background: 0.004
  wordings:
    - "{achy|ache|heavy|heaviness} after standing"
    - "worse {standing|upright}"
    - "{relieved|better} lying flat"

worse-with-cold:
  name: Symptoms brought on by cold
  kind: symptom
  background: 0.003
  wordings:
    - "{worse|triggered|provoked} cold {weather|exposure}"
    - worse in winter

worse-with-stress:
  name: Symptoms worse with stress
  kind: symptom
  background: 0.01
  wordings:
    - "flares {stress|exams}"
    - "{worse|triggered|aggravated} {stress|anxiety|excitement}"

worse-with-use:
  name: Pain worse with movement or use
  kind: symptom
  background: 0.03
  wordings:
    - pain {when|with} bearing weight
    - worse {with movement|weight bearing|prolonged standing}
    - "{pain|symptoms} worse with activity"

yawning:
  name: Frequent yawning
  kind: sign
  background: 0.0005
  wordings:
    - yawning
    - yawns
