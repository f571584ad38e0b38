# yaml-language-server: $schema=../schema/findings.json

toxic-ingestion:
  name: Ingestion of a poison
  kind: history
  background: 0.002
  wordings:
    - "{accidental|intentional|toxic|unknown} ingestion"
    - "{drank|swallowed|ingested} {poison|unknown liquid|chemical}"
    - self-poisoning
    - found open container

opioid-exposure:
  name: Misuse of opioids
  is_a: [illicit-drug-use]
  kind: history
  background: 0.004
  wordings:
    - "{opioid|opiate|narcotic} {abuse|misuse|dependence|addiction}"
    - "{snorts|smokes|buys} {fentanyl|oxycodone|pain pills}"
    - "found with {syringe|drug paraphernalia}"

naloxone-response:
  name: Response to naloxone
  kind: sign
  background: 0.0001
  wordings:
    - "{woke|improved|responded|reversed} {naloxone|Narcan}"

salicylate-ingestion:
  name: Aspirin overdose
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - bottle aspirin
    - oil of wintergreen
    - salicylate ingestion
    - "ingested aspirin {tablets|pills}"

tricyclic-ingestion:
  name: Overdose of a tricyclic
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {amitriptyline|nortriptyline|imipramine|doxepin}"

sedative-ingestion:
  name: Overdose of sedatives
  is_a: [drug-overdose]
  kind: history
  background: 0.0002
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {benzodiazepine|alprazolam|diazepam|clonazepam|lorazepam|zolpidem|sleeping pills}"

cardiac-drug-ingestion:
  name: Overdose of heart medicines
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {heart pills|blood pressure pills|antihypertensive}"

beta-blocker-ingestion:
  name: Ingestion of beta blockers in excess
  is_a: [cardiac-drug-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {propranolol|metoprolol|atenolol|carvedilol}"

calcium-blocker-ingestion:
  name: Ingestion of calcium blockers in excess
  is_a: [cardiac-drug-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {verapamil|diltiazem|amlodipine|nifedipine}"

iron-ingestion:
  name: Overdose of iron tablets
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|ate} {iron tablets|iron pills|prenatal vitamins|ferrous sulfate}"

anticholinergic-ingestion:
  name: Ingestion of an anticholinergic
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - "{jimson weed|jimsonweed|Datura|belladonna|nightshade}"
    - "{ingested|swallowed|overdose} {diphenhydramine|Benadryl|antihistamine}"

antifreeze-ingestion:
  name: Antifreeze ingestion
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - antifreeze
    - "{drank|ingested} {coolant|brake fluid}"

methanol-ingestion:
  name: Ingestion of methanol
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - moonshine
    - "{bootleg|homemade|illicit|adulterated} {liquor|alcohol|spirits}"
    - windshield washer fluid
    - wood alcohol

caustic-exposure:
  name: Swallowed a corrosive
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - "{drain|oven|toilet} cleaner"
    - "{swallowed|ingested|drank} lye"
    - "{drank|swallowed|ingested} {bleach|alkali|detergent}"
    - caustic soda

rodenticide-exposure:
  name: Rat poison exposure
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - rodenticide
    - brodifacoum
    - superwarfarin

cardiac-glycoside-plant:
  name: Foxglove or oleander ingestion
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - foxglove
    - oleander
    - lily of the valley

pesticide-exposure:
  name: Contact with insecticide
  kind: history
  background: 0.002
  wordings:
    - insecticide
    - organophosphate
    - "{spraying|sprayed} {crops|fields}"
    - "{malathion|parathion|chlorpyrifos|carbamate}"
    - herbicide
    - nerve agent

carbon-monoxide-source:
  name: Exposure to a source of carbon monoxide
  kind: history
  background: 0.0005
  wordings:
    - "{gas|kerosene|space|faulty} heater"
    - "{faulty|broken|old} furnace"
    - "{generator|charcoal grill} indoors"
    - car running garage
    - exhaust fumes

cyanide-source:
  name: Exposure to cyanide
  kind: history
  background: 0.0001
  wordings:
    - apricot kernels
    - bitter almond
    - electroplating
    - nitroprusside infusion
    - burning plastics

lead-exposure:
  name: Exposure to lead paint or dust
  kind: history
  background: 0.001
  wordings:
    - "{peeling|chipping|lead-based} paint"
    - paint chips
    - "battery {factory|recycling|plant}"
    - firing range
    - retained bullet
    - renovating old house

mercury-exposure:
  name: Mercury exposure
  kind: history
  background: 0.0001
  wordings:
    - broken thermometer
    - "gold {mining|smelting}"
    - skin-lightening cream
    - elemental mercury

arsenic-exposure:
  name: Arsenic exposure
  kind: history
  background: 0.0001
  wordings:
    - "{tube well|contaminated groundwater}"
    - pressure-treated wood
    - smelter

ayurvedic-remedy:
  name: Ayurvedic or folk remedy
  is_a: [herbal-supplement-use]
  kind: history
  background: 0.0005
  wordings:
    - Ayurvedic
    - "{folk|traditional} remedy"
    - traditional healer

oxidizing-agent-exposure:
  name: Exposure to nitrites or topical anesthetic
  kind: history
  background: 0.0003
  wordings:
    - benzocaine
    - "{poppers|amyl nitrite|sodium nitrite}"
    - "{prilocaine|lidocaine} {spray|cream}"

irritant-gas-exposure:
  name: Inhalation of irritant gas
  kind: history
  background: 0.0003
  wordings:
    - "{chlorine|ammonia} {gas|fumes}"
    - mixed cleaning products
    - chemical fumes
    - diacetyl

skin-irritant-exposure:
  name: Contact with a skin irritant or allergen
  kind: history
  background: 0.005
  wordings:
    - "new {soap|detergent|lotion|cosmetic|perfume|shampoo}"
    - nickel
    - hair dye
    - "new {jewelry|necklace}"
    - frequent hand washing

poison-ivy-exposure:
  name: Poison ivy exposure
  is_a: [skin-irritant-exposure]
  kind: history
  background: 0.001
  wordings:
    - "poison {oak|ivy|sumac}"
    - clearing brush

allergen-exposure:
  name: Exposure to an allergen
  kind: history
  background: 0.01
  wordings:
    - pollen
    - dust mites
    - "{cat|pet|animal} dander"
    - ragweed
    - "{spring|hay fever} season"

food-allergen-exposure:
  name: Ate a common food allergen
  kind: history
  background: 0.002
  wordings:
    - "{ate|eating|after} {peanuts|peanut butter|tree nuts|cashews|walnuts|shrimp|sesame}"

insect-sting:
  name: Insect sting
  kind: history
  background: 0.001
  wordings:
    - "stung by {bee|wasp|insect|hornet}"
    - "{bee|wasp|hornet|yellow jacket|fire ant} sting"
    - stinger

snake-bite:
  name: Bitten by a snake
  kind: history
  background: 0.0001
  wordings:
    - snakebite
    - "{rattlesnake|viper|cobra|copperhead|krait}"

spider-exposure:
  name: Bitten by a spider
  kind: history
  background: 0.0002
  wordings:
    - black widow
    - brown recluse
    - saw spider

scorpion-sting:
  name: Scorpion sting
  kind: history
  background: 0.0001
  wordings:
    - scorpion

dog-bite:
  name: Bitten by a stray or pet dog
  is_a: [animal-bite, dog-contact]
  kind: history
  background: 0.0008
  wordings:
    - "{attacked|mauled|nipped} by dog"
    - "{stray dog|pit bull} {bit|bite|bitten|attack}"

cat-contact:
  name: Contact with cats
  is_a: [animal-contact]
  kind: history
  background: 0.01
  wordings:
    - kitten
    - "{owns|pet|stray} cat"
    - "{cat litter|litter box}"

dog-contact:
  name: Contact with dogs
  is_a: [animal-contact]
  kind: history
  background: 0.01
  wordings:
    - puppy
    - "{owns|pet|keeps} dog"
    - sheepdogs

bat-contact:
  name: Bite or touch of a bat
  is_a: [animal-contact]
  kind: history
  background: 0.0002
  wordings:
    - bitten by bat
    - "bat in {bedroom|room|house}"
    - "{raccoon|skunk|fox} bite"

bird-contact:
  name: Contact with birds
  is_a: [animal-contact]
  kind: history
  background: 0.003
  wordings:
    - "{parrot|parakeet|budgerigar|cockatiel}"
    - "{keeps|breeds|pet} {birds|pigeons}"
    - "poultry {farm|worker}"
    - "{feather|down} {duvet|pillow}"

rodent-exposure:
  name: Exposure to rodents
  kind: history
  background: 0.002
  wordings:
    - "{mouse|rat|rodent} {droppings|urine|infestation|bite}"
    - "{mice|rats} {house|cabin|home}"
    - prairie dogs
    - deer mice

rabbit-contact:
  name: Contact with rabbits or game
  is_a: [animal-contact]
  kind: history
  background: 0.0003
  wordings:
    - "{skinned|skinning|hunting|handled} {rabbits|hares|game}"
    - wild rabbit

livestock-contact:
  name: "Contact with sheep, goats or cattle"
  is_a: [animal-contact]
  kind: history
  background: 0.004
  wordings:
    - "{sheep|goats|cows|pigs|camels}"
    - shepherd
    - "{abattoir|slaughterhouse}"
    - butcher
    - "animal {hides|wool|carcass}"
    - lambing season
    - "{delivered|birthing} {lambs|livestock}"

flea-bites:
  name: Flea bites
  kind: history
  background: 0.0005
  wordings:
    - fleas

louse-exposure:
  name: Exposure to lice
  kind: history
  background: 0.0003
  wordings:
    - lice outbreak
    - classmate lice

sandfly-exposure:
  name: Sandfly bites
  kind: history
  background: 0.0002
  wordings:
    - sand fly
    - sandflies

tsetse-exposure:
  name: Tsetse fly bite
  kind: history
  background: 0.0001
  wordings:
    - tsetse

blackfly-exposure:
  name: Blackfly bites
  kind: history
  background: 0.0001
  wordings:
    - black flies river

triatomine-exposure:
  name: Exposure to kissing bugs
  kind: history
  background: 0.0001
  wordings:
    - "{triatomine|reduviid} bug"
    - "{mud|adobe|thatched} {house|hut}"

mite-exposure:
  name: Chigger bites
  kind: history
  background: 0.0002
  wordings:
    - chiggers
    - scrub vegetation
    - mite bite

itchy-contacts:
  name: Household members who itch
  is_a: [sick-contact]
  kind: history
  background: 0.001
  wordings:
    - "{family|household|partner|sibling|roommate} {also itching|similar itching|similar rash}"

freshwater-exposure:
  name: Swimming or wading in fresh water
  kind: history
  background: 0.003
  wordings:
    - swam freshwater
    - swimming freshwater
    - waded lake
    - waded river
    - waded pond
    - waded freshwater
    - bathing lake
    - bathing river
    - bathing pond
    - bathing freshwater
    - floodwater
    - "{rafting|kayaking}"
    - "rice {paddy|fields|farmer}"
    - sewage exposure
    - swam lake
    - swam river
    - swam pond
    - swimming lake
    - swimming river
    - swimming pond

seawater-exposure:
  name: Exposure to seawater
  kind: history
  background: 0.002
  wordings:
    - "{saltwater|brackish water}"
    - "{swam|wading} {ocean|sea|Gulf}"
    - fisherman
    - "{fish tank|aquarium}"

swimming:
  name: Recent swimming
  kind: history
  background: 0.01
  wordings:
    - swimming pool
    - "{went|goes} swimming"
    - "swim {team|lessons}"

soil-exposure:
  name: Contact with soil or plants
  kind: history
  background: 0.01
  wordings:
    - "rose {thorn|bushes}"
    - "{potting soil|compost|sphagnum moss}"
    - soil-contaminated
    - agricultural worker
    - "{works|working|digging} garden"

barefoot-walking:
  name: Walking barefoot
  kind: history
  background: 0.002
  wordings:
    - barefoot
    - lying on beach sand

mold-exposure:
  name: Exposure to mold or hay
  kind: history
  background: 0.002
  wordings:
    - "moldy {hay|house|grain}"
    - "{mold|mould} {home|basement|walls}"
    - water-damaged home
    - grain dust

coal-dust-exposure:
  name: Coal mining
  is_a: [dust-fume-exposure]
  kind: history
  background: 0.0005
  wordings:
    - coal miner
    - coal dust
    - colliery
    - coal mine

wood-dust-exposure:
  name: Wood or leather dust exposure
  is_a: [dust-fume-exposure]
  kind: history
  background: 0.001
  wordings:
    - woodworker
    - furniture maker
    - sawdust

noise-exposure:
  name: Exposure to loud noise
  kind: history
  background: 0.01
  wordings:
    - occupational noise
    - "loud {music|concert|machinery}"
    - acoustic trauma

air-pressure-change:
  name: Barotrauma
  kind: history
  background: 0.001
  wordings:
    - "{airplane|flight} descent"
    - "{slap|blast} ear"
    - pressure change flying

secondhand-smoke:
  name: Secondhand smoke
  kind: history
  background: 0.02
  wordings:
    - passive smoking
    - smoke exposure home

vaping:
  name: Vaping
  kind: history
  background: 0.01
  wordings:
    - vapes
    - e-cigarette
    - electronic cigarette
    - THC cartridges
    - Juul

chewing-tobacco:
  name: Chewing tobacco or betel
  kind: history
  background: 0.004
  wordings:
    - "{betel|areca} {nut|quid}"
    - smokeless tobacco
    - dips snuff
    - "{gutka|paan}"

heavy-cannabis-use:
  name: Daily cannabis use
  is_a: [cannabis-use]
  kind: history
  background: 0.005
  wordings:
    - "{daily|heavy|chronic} {marijuana|cannabis}"
    - "{weed|marijuana|cannabis} every day"
    - synthetic cannabinoid

cocaine-use:
  name: Recent use of cocaine
  is_a: [stimulant-use]
  kind: history
  background: 0.003
  wordings:
    - "{snorted|snorting|smoked} {cocaine|coke|crack}"
    - intranasal cocaine

amphetamine-use:
  name: Recent use of methamphetamine
  is_a: [stimulant-use]
  kind: history
  background: 0.003
  wordings:
    - "{smoked|took|injected} {meth|ecstasy|molly}"
    - bath salts
    - rave party

hallucinogen-use:
  name: Hallucinogen use
  is_a: [illicit-drug-use]
  kind: history
  background: 0.0005
  wordings:
    - LSD
    - "{PCP use|phencyclidine}"
    - psilocybin
    - magic mushrooms
    - ketamine abuse

unpasteurized-dairy:
  name: Raw milk or cheese
  is_a: [suspect-food]
  kind: history
  background: 0.001
  wordings:
    - "{raw|unboiled|unpasteurized} {milk|cheese|dairy}"
    - "{soft|goat|homemade} cheese"
    - queso fresco
    - deli meats

undercooked-pork:
  name: Undercooked pork or game
  is_a: [suspect-food]
  kind: history
  background: 0.0005
  wordings:
    - raw sausage
    - undercooked sausage
    - "{bear|boar|wild game} meat"
    - raw pork
    - undercooked pork

undercooked-poultry:
  name: Undercooked poultry or eggs
  is_a: [suspect-food]
  kind: history
  background: 0.001
  wordings:
    - raw turkey
    - undercooked turkey
    - pink chicken
    - pink poultry
    - pink eggs
    - pink turkey
    - raw chicken
    - raw poultry
    - raw eggs
    - undercooked chicken
    - undercooked poultry
    - undercooked eggs

home-canned-food:
  name: Home-canned food
  is_a: [suspect-food]
  kind: history
  background: 0.0002
  wordings:
    - "home-{canned|preserved|fermented}"
    - bulging can
    - fed honey

dark-fish-meal:
  name: Recent meal of tuna or similar fish
  kind: history
  background: 0.0005
  wordings:
    - "{ate|eating} {tuna|mackerel|mahi-mahi|bonito|sardines}"
    - fish tasted peppery

raw-freshwater-food:
  name: Raw freshwater crab or fish
  is_a: [suspect-food]
  kind: history
  background: 0.0002
  wordings:
    - "{raw|pickled|undercooked} {crab|crayfish|freshwater fish|snails}"

raw-watercress:
  name: Eating wild watercress
  kind: history
  background: 0.0001
  wordings:
    - watercress
    - raw aquatic plants

restricted-diet:
  name: Very restricted diet
  is_a: [poor-diet]
  kind: history
  background: 0.002
  wordings:
    - "{picky|selective} eater"
    - "{corn|maize}-based diet"
    - polished rice
    - food insecurity
    - famine
    - prolonged starvation

recent-refeeding:
  name: Feeding restarted after starvation
  kind: history
  background: 0.0003
  wordings:
    - refeeding
    - "{started|initiation|resumed} {tube feeds|enteral feeding|nutritional rehabilitation}"

low-sun-exposure:
  name: Little sun exposure
  kind: history
  background: 0.005
  wordings:
    - "{limited|minimal|lack} sunlight"
    - housebound
    - rarely goes outside

excess-water-intake:
  name: Compulsive drinking of water
  is_a: [polydipsia]
  kind: history
  background: 0.0005
  wordings:
    - "{psychogenic|primary} polydipsia"
    - water intoxication
    - compulsive water drinking

licorice-intake:
  name: Licorice intake
  kind: history
  background: 0.0002
  wordings:
    - licorice
    - glycyrrhizin

carbohydrate-load:
  name: Onset after a heavy carbohydrate meal
  kind: history
  background: 0.001
  wordings:
    - "{high-carbohydrate|carbohydrate-rich} meal"
    - "large {pasta|rice} meal"

zinc-excess:
  name: Excess zinc intake
  kind: history
  background: 0.0001
  wordings:
    - "denture {cream|adhesive}"
    - zinc supplements

southwestern-us:
  name: Stay in the southwestern United States
  kind: history
  background: 0.01
  wordings:
    - Arizona
    - New Mexico
    - San Joaquin Valley
    - "{Phoenix|Tucson|Bakersfield}"
    - Four Corners
    - California desert

latin-america-stay:
  name: Stay in Latin America or the Caribbean
  kind: history
  background: 0.01
  wordings:
    - "{South|Central|Latin} America"
    - "{Brazil|Colombia|Peru|Ecuador|Argentina|Bolivia|Guatemala|Honduras|Venezuela}"
    - Amazon basin
    - Puerto Rico

south-asia-stay:
  name: Stay in South Asia
  kind: history
  background: 0.01
  wordings:
    - "{India|Pakistan|Bangladesh|Nepal|Sri Lanka}"
    - Indian subcontinent

southeast-asia-stay:
  name: Stay in Southeast or East Asia
  kind: history
  background: 0.008
  wordings:
    - "{Thailand|Vietnam|Cambodia|Laos|Malaysia|Indonesia|Philippines|Myanmar}"
    - "{southern|rural} China"
    - northern Australia

middle-east-stay:
  name: "Stay in the Middle East, North Africa or Central Asia"
  kind: history
  background: 0.005
  wordings:
    - "{Iraq|Iran|Syria|Afghanistan|Saudi Arabia|Yemen|Egypt}"
    - "{travel|deployed} Middle East"

rural-residence:
  name: Rural residence
  kind: history
  background: 0.03
  wordings:
    - "rural {area|village|community}"
    - lives on farm
    - countryside

military-service:
  name: Military service
  kind: history
  background: 0.01
  wordings:
    - "{combat|military} deployment"
    - soldier
    - "{army|combat|military|war} veteran"

shift-work:
  name: Shift work
  kind: history
  background: 0.01
  wordings:
    - night shifts
    - rotating shifts
    - jet lag

sleep-deprivation-trigger:
  name: Onset after lost sleep
  kind: history
  background: 0.003
  wordings:
    - stayed up all night
    - all-nighter
    - "{after|triggered} sleep deprivation"

communal-showers:
  name: Communal showers or contact sport
  kind: history
  background: 0.003
  wordings:
    - locker room
    - wrestler
    - wrestling
    - "shared {towels|razors}"

shaving:
  name: Recent shaving or waxing
  kind: history
  background: 0.003
  wordings:
    - "{after|recent} {shaving|waxing}"
    - pedicure
    - nail biting

tampon-use:
  name: Tampon or packing in place
  kind: history
  background: 0.002
  wordings:
    - tampon
    - menstrual cup
    - nasal packing

anal-intercourse:
  name: Anal intercourse
  kind: history
  background: 0.003
  wordings:
    - anal sex

contaminated-wound:
  name: Dirty or deep wound
  is_a: [skin-break]
  kind: history
  background: 0.001
  wordings:
    - rusty nail
    - "{dirty|contaminated} wound"
    - wound soil

mechanical-ventilation:
  name: Time spent on a breathing machine
  kind: history
  background: 0.003
  wordings:
    - ventilator-dependent
    - prolonged intubation
    - tracheostomy

general-anesthesia:
  name: Recent general anesthesia
  kind: history
  background: 0.004
  wordings:
    - "{sevoflurane|isoflurane|desflurane|halothane}"
    - "{succinylcholine|suxamethonium}"
    - induction of anesthesia
    - volatile anesthetic

recent-dural-puncture:
  name: Recent spinal puncture or injection
  kind: history
  background: 0.0005
  wordings:
    - spinal anesthesia
    - "epidural {anesthesia|injection|catheter}"
    - "after {lumbar puncture|spinal tap}"
    - dural puncture

rapid-sodium-correction:
  name: Rapid correction of sodium
  kind: history
  background: 0.0001
  wordings:
    - "{rapid|rapidly|overly} {corrected|correction} {hyponatremia|sodium}"
    - sodium overcorrection

fertility-treatment:
  name: Fertility treatment
  kind: history
  background: 0.001
  wordings:
    - IVF
    - "{ovulation induction|ovarian stimulation}"
    - "{egg|oocyte} retrieval"
    - embryo transfer
    - clomiphene
    - in vitro fertilization

feeding-tube:
  name: Enteral tube in place
  kind: history
  background: 0.002
  wordings:
    - PEG tube
    - gastrostomy tube
    - tube-fed
