# yaml-language-server: $schema=../schema/findings.json

abdominal-trauma:
  name: Blunt abdominal injury
  is_a: [recent-trauma]
  kind: history
  background: 0.001
  wordings:
    - abdominal {trauma|injury}
    - handlebar injury
    - seat belt {injury|sign}
    - "{kicked|punched|struck|blow} abdomen"

aerosolized-water-exposure:
  name: Exposure to aerosolized water
  kind: history
  background: 0.003
  wordings:
    - air-conditioning {system|unit}
    - attended {convention|conference}
    - cooling tower
    - hot tub
    - humidifier
    - mist {machine|system}
    - stayed hotel
    - "{cruise ship|went cruise|returned cruise|recent cruise}"
    - "{decorative|indoor} fountain"
    - "{repairs|cleans|maintains} {ventilation|cooling|HVAC} systems"
    - "{stayed resort|sauna|showerhead|steam room|water park}"
    - "{whirlpool|jacuzzi|health spa}"

africa-travel:
  name: Stay in sub-Saharan Africa or another malarious area
  kind: history
  background: 0.003
  wordings:
    - malaria-endemic
    - safari
    - "{arrival|moved} from Africa"
    - "{no|without|not take} {malaria prophylaxis|chemoprophylaxis}"
    - "{travel|trip|returned|visited|from} {Nigeria|Kenya|Ghana|Uganda|Tanzania|Congo|Cameroon|Sudan|Ethiopia|Malawi|Liberia|Senegal|Mozambique|Zambia|Sierra Leone|Papua New Guinea}"
    - "{travel|trip|returned} Africa"
    - "{West|East|Central|sub-Saharan} Africa"

african-ancestry:
  name: African ancestry
  kind: history
  background: 0.1
  wordings:
    - African American
    - African descent
    - Afro-Caribbean
    - Black American

air-pressure-change:
  name: Barotrauma
  kind: history
  background: 0.001
  wordings:
    - "{airplane|flight} descent"
    - "{slap|blast} ear"
    - pressure change flying

alcohol-binge:
  name: Recent alcohol binge
  is_a: [alcohol-use]
  kind: history
  background: 0.015
  wordings:
    - binge {drinking|drinker}
    - drank beers {last night|yesterday}
    - drank large {amount|quantity} alcohol
    - drank {heavily|shots} {last night|weekend|yesterday}
    - drinking {wedding|celebration|bar}
    - empty bottle {vodka|whiskey|liquor}
    - hangover
    - inebriated
    - night out drinking
    - "{alcohol|appears|was found} intoxicated"
    - "{drinking|alcohol} {binge|spree|bender}"
    - "{drinking|beers|alcohol} party"
    - "{fraternity|bachelor} party"
    - "{multiple|many|several} shots {tequila|vodka|whiskey}"
    - "{night|evening} of heavy drinking"

alcohol-use:
  name: Alcohol use
  kind: history
  background: 0.35
  wordings:
    - alcohol {consumption|intake}
    - alcoholic {drinks|beverages}
    - beers
    - drinks {rarely|weekends|per week}
    - drinks {socially|occasionally}
    - drinks {whiskey|vodka|liquor|cocktail}
    - EtOH
    - glass of wine
    - social drinker
    - "{1|2|3|4|5|few} drinks a week"
    - "{drinks|consumes} {alcohol|beer|wine}"
    - "{occasional|moderate} drinker"
    - pints {a week|a night|a day|on weekends}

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

amphetamine-use:
  name: Recent use of methamphetamine
  is_a: [stimulant-use]
  kind: history
  background: 0.003
  wordings:
    - "{smoked|took|injected} {meth|ecstasy|molly}"
    - bath salts
    - rave party

anal-intercourse:
  name: Anal intercourse
  kind: history
  background: 0.003
  wordings:
    - anal sex

animal-bite:
  name: Animal bite or scratch
  kind: history
  background: 0.002
  wordings:
    - "{cat|dog|animal|human} {bite|scratch|bitten}"

animal-contact:
  name: Animal contact
  kind: history
  background: 0.02
  wordings:
    - animal exposure
    - pet {turtle|reptile|lizard|iguana}
    - "{farm animals|livestock|cattle|petting zoo}"
    - "{farmer|veterinarian|rancher}"
    - pets at home
    - "{pet|pets} exposure"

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

areca-nut-use:
  name: Areca nut chewing
  is_a: [chewing-tobacco]
  kind: history
  background: 0.001
  wordings:
    - "{areca|betel} nut"
    - betel quid
    - gutkha
    - pan masala

arsenic-exposure:
  name: Arsenic exposure
  kind: history
  background: 0.0001
  wordings:
    - pressure-treated wood
    - smelter
    - contaminated groundwater
    - tube well water
    - tubewell

asbestos-exposure:
  name: Asbestos exposure
  kind: history
  background: 0.004
  wordings:
    - asbestos
    - brake linings
    - brake {mechanic|pads}
    - demolition
    - fireproofing
    - insulation {worker|installer|work}
    - works plumbing
    - works roofing
    - "{boiler|engine} room {ship|navy}"
    - "{built|repaired|building} {ships|submarines}"
    - "{installing|removing} insulation"
    - "{insulate|lagging} {pipes|boilers|buildings}"
    - "{pipefitter|pipe fitter|boilermaker|roofer|plumber}"
    - "{pipefitting|shipbreaking|dockworker}"
    - renovating old buildings
    - "demolishing old {buildings|houses}"
    - "{shipping|naval|navy} {yard|dockyard|ships}"
    - "{shipyard|shipbuilding|ship builder}"

ashkenazi-ancestry:
  name: Ashkenazi Jewish ancestry
  kind: history
  background: 0.006
  wordings:
    - Ashkenazi
    - Jewish descent

asian-ancestry:
  name: Asian ancestry
  kind: history
  background: 0.04
  wordings:
    - Asian
    - Cambodian
    - Chinese
    - Filipino
    - Japanese
    - Korean
    - Laotian
    - Thai
    - Vietnamese
    - "{man|woman|immigrated|emigrated|born} {Japan|Korea|Taiwan}"

aspiration-risk:
  name: Aspiration event or risk
  kind: history
  background: 0.004
  wordings:
    - aspirated {vomit|food}
    - aspiration {event|risk|episode|pneumonia}
    - chokes when eating
    - "coughs {while|when} eating"
    - "coughs {when drinking|on liquids|when swallowing}"
    - "chokes {during meals|when drinking|on liquids|when swallowing}"
    - "{found|episodes} {passed out|unconscious} {drinking|alcohol|drunk|intoxicated}"
    - "{impaired|absent} gag"
    - "{lying|pool|covered|puddle} {own vomit|vomitus}"
    - "{nasogastric|feeding} tube"
    - "{recurrent|witnessed} aspiration"
    - "{bedridden|bedbound} fed"

athlete:
  name: Competitive athlete
  kind: history
  background: 0.01
  wordings:
    - athlete
    - plays {competitive|college|professional|school} {basketball|football|soccer}
    - varsity
    - "{basketball|football|soccer|track|hockey} {player|practice|team}"
    - sports {examination|screening}
    - pre-participation {physical|examination|screening}

ayurvedic-remedy:
  name: Ayurvedic or folk remedy
  is_a: [herbal-supplement-use]
  kind: history
  background: 0.0005
  wordings:
    - Ayurvedic
    - "{folk|traditional} remedy"
    - traditional healer

barefoot-walking:
  name: Walking barefoot
  kind: history
  background: 0.002
  wordings:
    - barefoot
    - lying on beach sand

bat-contact:
  name: Bite or touch of a bat
  is_a: [animal-contact]
  kind: history
  background: 0.0002
  wordings:
    - bitten by bat
    - "bat in {bedroom|room|house}"
    - "{raccoon|skunk|fox} bite"

beta-blocker-ingestion:
  name: Ingestion of beta blockers in excess
  is_a: [cardiac-drug-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {propranolol|metoprolol|atenolol|carvedilol}"

bird-bat-exposure:
  name: Exposure to bird or bat droppings
  kind: history
  background: 0.002
  wordings:
    - chicken {coop|house}
    - "{bird|bat|pigeon|chicken|starling} {droppings|guano|excrement|roost}"
    - "{cleaning|demolishing} {barn|attic}"
    - "{explored|visited|toured|went|trip|entered|expedition|inside|bats|hiking|hobby|enjoys} cave"
    - "{exposure|colony|contact} bats"
    - "{spelunking|caver}"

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

blackfly-exposure:
  name: Blackfly bites
  kind: history
  background: 0.0001
  wordings:
    - black flies river

body-piercing:
  name: Recent piercing
  kind: history
  background: 0.003
  wordings:
    - "{ear|cartilage|helix|nose} piercing"
    - "got {ear|cartilage} pierced"

burns:
  name: Severe burns
  is_a: [burn-wound]
  kind: history
  background: 0.0005
  wordings:
    - burn {injury|wounds|victim}
    - "{third-degree|second-degree|thermal} burns"

caffeine-use:
  name: Heavy caffeine intake
  kind: history
  background: 0.04
  wordings:
    - energy drinks
    - "{3|4|5|6|8|10|several} cups of coffee"
    - "{heavy|excessive|high} caffeine"
    - "{lots of|excessive|heavy} coffee"
    - drinks {a lot of|much|many cups} {coffee|tea}
    - coffee drinker

calcium-blocker-ingestion:
  name: Ingestion of calcium blockers in excess
  is_a: [cardiac-drug-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {verapamil|diltiazem|amlodipine|nifedipine}"

cannabis-use:
  name: Cannabis use
  kind: history
  background: 0.04
  wordings:
    - cannabis
    - marijuana
    - smokes {marijuana|weed|cannabis}
    - "{smokes|uses} pot"
    - uses weed
    - THC

carbohydrate-load:
  name: Onset after a heavy carbohydrate meal
  kind: history
  background: 0.001
  wordings:
    - "{high-carbohydrate|carbohydrate-rich} meal"
    - "large {pasta|rice} meal"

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

cardiac-device:
  name: Pacemaker or implanted defibrillator
  kind: history
  background: 0.02
  wordings:
    - AICD
    - ICD {placement|implanted}
    - implantable {defibrillator|cardioverter}
    - pacemaker
    - "{PPM|ICD in situ}"
    - paced rhythm
    - "{biventricular|dual-chamber} {device|ICD}"
    - pacemaker interrogation

cardiac-drug-ingestion:
  name: Overdose of heart medicines
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {heart pills|blood pressure pills|antihypertensive}"

cardiac-glycoside-plant:
  name: Foxglove or oleander ingestion
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - foxglove
    - oleander
    - lily of the valley

cat-contact:
  name: Contact with cats
  is_a: [animal-contact]
  kind: history
  background: 0.01
  wordings:
    - kitten
    - "{owns|pet|stray} cat"
    - "{cat litter|litter box}"
    - "{has|owns|keeps|adopted|plays with} {cat|kitten}"
    - cat licked
    - kitten scratches
    - kitten scratched
    - kitten licked
    - kitten bit
    - "{indoor|house} cats"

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

central-venous-catheter:
  name: Central venous catheter
  kind: history
  background: 0.004
  wordings:
    - central {line|catheter}
    - PICC
    - "{dialysis|tunneled|Hickman|intravascular} catheter"
    - "{port-a-cath|chemotherapy port}"

chest-trauma:
  name: Chest trauma
  is_a: [recent-trauma]
  kind: history
  background: 0.001
  wordings:
    - chest injury
    - stabbed {sternum|thorax|precordium}
    - "{blunt|penetrating} chest"
    - "{stab wound|knife wound|gunshot wound} {intercostal|sternum|nipple|thorax}"
    - "{chest|sternum} {hit|struck} steering wheel"
    - steering wheel injury
    - "{stab wound|gunshot} chest"
    - stabbed in chest with knife
    - "{was|got} stabbed in chest"
    - knifed in chest

chewing-tobacco:
  name: Chewing tobacco or betel
  kind: history
  background: 0.004
  wordings:
    - areca quid
    - smokeless tobacco
    - dips snuff
    - "{gutka|paan}"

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

cocaine-use:
  name: Recent use of cocaine
  is_a: [stimulant-use]
  kind: history
  background: 0.003
  wordings:
    - "{snorted|snorting|smoked} {cocaine|coke|crack}"
    - intranasal cocaine

communal-showers:
  name: Communal showers or contact sport
  kind: history
  background: 0.003
  wordings:
    - locker room
    - wrestler
    - "shared {towels|razors}"
    - "wrestling {team|mat|practice|match}"

contaminated-wound:
  name: Dirty or deep wound
  is_a: [skin-break]
  kind: history
  background: 0.001
  wordings:
    - rusty nail
    - "{dirty|contaminated} wound"
    - wound soil
    - "{garden fork|pitchfork|nail} through {boot|shoe|foot}"
    - "{cut|gash|wound} {manure|mud|dirt}"

crowded-living:
  name: Crowded living quarters
  kind: history
  background: 0.012
  wordings:
    - "crowded {hostel|shelter|dormitory|apartment}"
    - crowded {housing|conditions}
    - military recruit
    - overcrowded
    - "{dormitory|dorm|barracks}"

crush-injury:
  name: Crush injury or long lie
  kind: history
  background: 0.0005
  wordings:
    - crush {injury|syndrome}
    - earthquake
    - found down
    - found lying ground
    - on floor for {hours|days}
    - prolonged compression
    - unable get up {floor|fall}
    - "{building|wall} collapsed"
    - "{electrical|lightning} injury"
    - "{lying|lay} floor {hours|overnight|days}"
    - "{trapped|pinned|crushed} {rubble|debris|car|beam|building}"
    - found lying floor
    - found floor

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

dark-fish-meal:
  name: Recent meal of tuna or similar fish
  kind: history
  background: 0.0005
  wordings:
    - "{ate|eating} {tuna|mackerel|mahi-mahi|bonito|sardines}"
    - fish tasted peppery

daycare-contact:
  name: Contact with day care
  kind: history
  background: 0.008
  wordings:
    - day-care {center|facility|worker}
    - daycare
    - "{attends|works} day care"
    - "{preschool|kindergarten|elementary school} teacher"
    - "{works|attends} {nursery|preschool}"

dog-bite:
  name: Bitten by a stray or pet dog
  is_a: [animal-bite, dog-contact]
  kind: history
  background: 0.0008
  wordings:
    - "{attacked|mauled|nipped} by dog"
    - "{stray dog|pit bull} {bit|bite|bitten|attack}"

dog-contact:
  name: Contact with dogs
  is_a: [animal-contact]
  kind: history
  background: 0.01
  wordings:
    - puppy
    - "{owns|pet|keeps} dog"
    - sheepdogs
    - "{has|owns|keeps|adopted} {dog|puppy}"
    - "{indoor|house} dogs"

dust-fume-exposure:
  name: Occupational dust or fume exposure
  kind: history
  background: 0.015
  wordings:
    - construction worker
    - welder
    - wood-burning stove
    - works coal
    - works construction
    - works {factory|mill}
    - "{carpenter|sawmill}"
    - "{construction|building} {contractor|site|industry|company}"
    - "{dust|fumes|biomass|wood smoke|secondhand smoke|second-hand smoke|radon} {exposure|exposed}"
    - "{factory|mill} worker"
    - "{textile|steel|cotton} {mill|factory}"

excess-water-intake:
  name: Compulsive drinking of water
  is_a: [polydipsia]
  kind: history
  background: 0.0005
  wordings:
    - "{psychogenic|primary} polydipsia"
    - water intoxication
    - compulsive water drinking

fasting:
  name: Recent fasting
  kind: history
  background: 0.006
  wordings:
    - crash diet
    - fasting {days|religious}
    - Ramadan
    - "{prolonged|religious|intermittent} {fast|fasting}"
    - "{skipped|missed} {meals|breakfast|lunch}"

fava-beans:
  name: Fava bean ingestion
  kind: history
  background: {rate: 0.0001, basis: derived}
  wordings:
    - falafel
    - "{fava|broad} beans"
    - "{mothballs|naphthalene}"

feeding-tube:
  name: Enteral tube in place
  kind: history
  background: 0.002
  wordings:
    - PEG tube
    - gastrostomy tube
    - tube-fed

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

flea-bites:
  name: Flea bites
  kind: history
  background: 0.0005
  wordings:
    - fleas

food-allergen-exposure:
  name: Ate a common food allergen
  kind: history
  background: 0.002
  wordings:
    - "{ate|eating|after} {peanuts|peanut butter|tree nuts|cashews|walnuts|shrimp|sesame}"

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

general-anesthesia:
  name: Recent general anesthesia
  kind: history
  background: 0.004
  wordings:
    - "{sevoflurane|isoflurane|desflurane|halothane}"
    - "{succinylcholine|suxamethonium}"
    - induction of anesthesia
    - volatile anesthetic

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

head-trauma:
  name: Head trauma
  is_a: [recent-trauma]
  kind: history
  background: 0.01
  wordings:
    - blow to head
    - concussion
    - head injury
    - scalp {laceration|hematoma}
    - shaken {baby|infant}
    - traumatic brain injury
    - "{bruise|contusion|laceration|hematoma} {forehead|temple|occiput}"
    - "{fell|fall|landed} on head"
    - "{hit|struck|bumped|banged} head"
    - "{hit|struck|bumped} {forehead|temple|occiput|skull}"
    - "{knocked|bashed|smacked|slammed|cracked} head"

healthcare-worker:
  name: Health care work
  kind: history
  background: 0.015
  wordings:
    - works as {nurse|phlebotomist|paramedic}
    - "{healthcare|health care|hospital} worker"
    - "{needlestick|needle stick}"

heat-exposure:
  name: Heat exposure
  kind: history
  background: 0.004
  wordings:
    - heatstroke
    - hot summer day
    - working in heat
    - "{hot|humid} {weather|day} {working|exercising|running|outdoors}"
    - "heat {stroke|exhaustion}"
    - heatwave
    - "{march|marathon|training|roofing|labouring|laboring} {blazing|scorching|sweltering}"
    - left in hot car
    - "sweltering {apartment|room|day|afternoon|heat}"
    - "air conditioning {broke|broken|failed}"

heavy-alcohol-use:
  name: Heavy alcohol use
  is_a: [alcohol-use]
  kind: history
  background: 0.07
  wordings:
    - alcohol on breath
    - alcohol {abuse|dependence|use disorder|misuse|addiction|withdrawal}
    - alcohol-{induced|related}
    - alcoholics anonymous
    - alcoholism
    - bottle wine {daily|day|night}
    - delirium tremens
    - drinks heavily
    - drinks {liquor|whiskey|vodka|rum|gin} {every|each} {day|night}
    - driving under influence
    - drunk heavily
    - DUI
    - DUIs
    - six-pack
    - Wernicke {encephalopathy|Korsakoff}
    - "{4|5|6|8|10|12|several} {beers|shots|alcoholic drinks|cocktails|mixed drinks} {daily|day|night}"
    - "{4|5|6|8|10|12} drinks per {day|night}"
    - "{4|5|6} {glasses|cans|bottles} {wine|beer|whiskey} {daily|day|night}"
    - "{7|9|15} {beers|drinks|shots} {daily|day|night}"
    - "{alcohol|alcoholic} {detoxification|rehabilitation}"
    - "{case|12-pack} of beer"
    - "{chronic|known} alcoholic"
    - "{heavy|excessive|chronic|problem} {drinker|alcohol}"
    - "{heavy|problem} drinking"
    - "{long|longstanding|extensive|significant} history of {alcohol use|drinking}"
    - "{oz|ounces} {alcohol|liquor|vodka|whiskey} daily"
    - "{pint|bottle|fifth|liter} {vodka|whiskey|liquor|gin|rum}"
    - "{smells|odor} of alcohol"
    - "{vodka|whiskey|liquor} daily"
    - bottle of {whisky|spirits} a day
    - bottle of {whisky|spirits} daily
    - pint of {whisky|spirits} a day
    - pint of {whisky|spirits} daily
    - fifth of {whisky|spirits} a day
    - fifth of {whisky|spirits} daily
    - "12-pack a day"
    - "12-pack daily"
    - "12-pack a night"
    - AUD

heavy-cannabis-use:
  name: Daily cannabis use
  is_a: [cannabis-use]
  kind: history
  background: 0.005
  wordings:
    - "{daily|heavy|chronic} {marijuana|cannabis}"
    - "{weed|marijuana|cannabis} every day"
    - synthetic cannabinoid

heavy-smoking:
  name: Heavy smoking
  is_a: [smoking]
  kind: history
  background: 0.12
  measured:
    pack-years: {from: 20}
  wordings:
    - smokes heavily
    - "{20|25|30|35|40|45|50|55|60|70|75|80|90|100} pack-year"
    - "{22|24|32|36|42|44|48|52|65|120} pack-year"
    - "{30|40|60} cigarettes {day|daily}"
    - "{chain|longtime|long-time|lifelong|chronic} smoker"
    - "{smoked|cigarettes|pack} {22|24|26|28|32|34|36|38|42|44|46|48|55|60} years"
    - "{smoked|cigarettes|pack} {25|30|35|40|45|50} years"
    - "{two|three|1.5} packs {day|daily}"
    - "{two|three} packs cigarettes"
    - "{forty|forty-five|fifty|sixty|thirty} pack-years"
    - "smokes {thirty|forty} a day"

high-altitude:
  name: High altitude or diving
  kind: history
  background: 0.002
  wordings:
    - high altitude
    - mountain climbing
    - scuba diving

high-juice-intake:
  name: High intake of fruit juice
  kind: history
  background: 0.002
  wordings:
    - drinks lots of juice
    - "excessive {fruit|apple} juice"

high-risk-sex:
  name: Unprotected sex or several partners
  is_a: [sexually-active]
  kind: history
  background: 0.03
  wordings:
    - high-risk sexual
    - multiple male and female partners
    - new {boyfriend|girlfriend}
    - not use protection
    - one-night stand
    - unprotected {sex|intercourse|sexual}
    - "{inconsistent|rarely|occasionally|sometimes|never|not use|without|irregular} condoms"
    - "{multiple|new} partner"
    - "{multiple|several|new|many|numerous|casual|anonymous} {sexual|sex|male|female} partners"
    - "{no|not use|without|inconsistent} {barrier protection|barrier contraception}"
    - "{seldom|infrequently|intermittently} condoms"
    - "{sex worker|prostitute|commercial sex}"
    - "{two|three|four|five|six} {sexual|male|female|} partners"
    - "{inconsistently|not|never|rarely} uses {barrier|protection}"
    - new {sexual partner|boyfriend unprotected}
    - "{several|many|numerous} {sexual|sex} partners"
    - "has {several|many} partners"
    - casual sex
    - sex worker

high-salt-diet:
  name: High salt intake
  kind: history
  background: 0.015
  wordings:
    - dietary indiscretion
    - salty {foods|meal}
    - "{high-sodium|high-salt} diet"
    - "{salted|pickled|smoked} {foods|fish|meats}"

home-canned-food:
  name: Home-canned food
  is_a: [suspect-food]
  kind: history
  background: 0.0002
  wordings:
    - "home-{canned|preserved|fermented}"
    - bulging can
    - fed honey

homeless-or-prison:
  name: Homelessness or imprisonment
  kind: history
  background: 0.008
  wordings:
    - homeless
    - homelessness
    - lives on street
    - lives shelter
    - released from {prison|jail}
    - "{recently|previously|formerly} incarcerated"
    - "{stays|sleeps} shelter"
    - "{undomiciled|unhoused}"
    - "in {prison|jail}"
    - "{prison|jail} inmate"
    - "{out of|from} {prison|jail}"
    - prisoner
    - "{currently|was|been} incarcerated"
    - "{resident|inmate|lives} correctional facility"
    - is an inmate

illicit-drug-use:
  name: Illicit drug use
  kind: history
  background: 0.06
  wordings:
    - substance use disorder
    - "{drug|substance|polysubstance} abuse"
    - "{illicit|recreational|street|illegal} drugs"

immigrant:
  name: Immigration or birth in a low-income country
  kind: history
  background: 0.02
  wordings:
    - birth in a low-income country
    - emigrated
    - immigrant
    - immigrated
    - migrant
    - refugee
    - "{born|moved|grew up|native} {India|Mexico|China|Vietnam|Philippines|Pakistan|Bangladesh|Haiti|Guatemala|Somalia|Cambodia|developing country}"
    - "{grew up|born} {Peru|Brazil|Bolivia|Nepal|Ethiopia|Nigeria|Honduras|El Salvador|Ecuador|Indonesia|Laos|Thailand|Afghanistan|Russia|Ukraine|Egypt|Sudan}"
    - "{man|woman|patient|immigrant} from {India|Mexico|China|Vietnam|Philippines|Haiti|Guatemala|Cambodia|Nepal|Peru|Bolivia|Russia}"
    - "{man|woman} from {Brazil|Honduras|El Salvador|Pakistan|Bangladesh|Ethiopia|Somalia|Southeast Asia}"
    - "{moved|arrived} {United States|US} from"

immobility:
  name: Immobility
  kind: history
  background: 0.012
  wordings:
    - confined to bed
    - in bed since
    - wheelchair-bound
    - "{bedridden|bed-bound|bedbound|bed rest}"
    - "{largely|mostly|patient} immobile"
    - "{leg|plaster} cast"
    - "{limited|reduced} mobility {home|since|due}"
    - "{most|all} {day|time|week} in bed"
    - "{prolonged|recent|leg|limb|cast} immobilization"
    - "{stayed|remained|lying} in bed {days|weeks}"
    - "{laid up|stuck in bed}"
    - prolonged {immobilization|immobility|bed rest}
    - "mostly on {sofa|couch}"
    - "off feet for {days|weeks}"
    - walking boot crutches

injection-drug-use:
  name: Injection drug use
  is_a: [illicit-drug-use]
  kind: history
  background: {rate: 0.0298, source: NHANES 2007-2008, n: 4117}  # written as 0.01
  wordings:
    - "{IV|intravenous} heroin"
    - injects {drugs|heroin}
    - intravenous drug
    - IV drug
    - IVDA
    - IVDU
    - marks antecubital
    - scars antecubital
    - shoots {up drugs|heroin|meth}
    - skin popping
    - "{injection|puncture} {marks|sites|scars} {arms|forearms|antecubital}"
    - "{intravenous|IV|injection} drug {use|user|abuse}"
    - "{linear|needle} {scars|tracks|punctures} {veins|forearms|arms}"
    - "{sclerosed|scarred|thrombosed} {antecubital|forearm} veins"
    - "{shares|dirty} needles"
    - "{track|needle} marks"
    - "{uses|injects|abuses} {intravenous|IV} drugs"
    - PWID

insect-sting:
  name: Insect sting
  kind: history
  background: 0.001
  wordings:
    - "stung by {bee|wasp|insect|hornet}"
    - "{bee|wasp|hornet|yellow jacket|fire ant} sting"
    - stinger

iron-ingestion:
  name: Overdose of iron tablets
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|ate} {iron tablets|iron pills|prenatal vitamins|ferrous sulfate}"

irritant-gas-exposure:
  name: Inhalation of irritant gas
  kind: history
  background: 0.0003
  wordings:
    - "{chlorine|ammonia} {gas|fumes}"
    - mixed cleaning products
    - chemical fumes
    - diacetyl

itchy-contacts:
  name: Household members who itch
  is_a: [sick-contact]
  kind: history
  background: 0.001
  wordings:
    - "{family|household|partner|sibling|roommate} {also itching|similar itching|similar rash}"
    - "{residents|roommates|family members|household members|siblings} {itching|itchy rash|scratching}"
    - "{girlfriend|boyfriend|wife|husband|partner|sister|brother} {started|begun|also} {scratching|itching}"
    - whole {family|household} {itchy|scratching}
    - everyone {home|house} {itchy|scratching}

latin-america-stay:
  name: Stay in Latin America or the Caribbean
  kind: history
  background: 0.01
  wordings:
    - "{South|Central|Latin} America"
    - "{Brazil|Colombia|Peru|Ecuador|Argentina|Bolivia|Guatemala|Honduras|Venezuela}"
    - Amazon basin
    - Puerto Rico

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

licorice-intake:
  name: Licorice intake
  kind: history
  background: 0.0002
  wordings:
    - licorice
    - glycyrrhizin

livestock-contact:
  name: "Contact with sheep, goats or cattle"
  is_a: [animal-contact]
  kind: history
  background: 0.004
  wordings:
    - "{sheep|goats|cows|pigs|camels}"
    - shepherd
    - "{abattoir|slaughterhouse}"
    - "animal {hides|wool|carcass}"
    - lambing season
    - "{delivered|birthing} {lambs|livestock}"
    - "{is|as} a butcher"

long-journey:
  name: Long flight or drive
  kind: history
  background: 0.005
  wordings:
    - flew from
    - flew home
    - flight to {Australia|Asia|Japan|China|Europe|India}
    - hour {plane|car|bus|train} {trip|journey|ride}
    - hours {airplane|plane|aircraft}
    - long-distance {travel|flight|trip}
    - long-haul {trucker|driver}
    - truck driver
    - "{drove|drive} {hours|across country}"
    - "{lengthy|extended|overnight|intercontinental|nonstop} {flight|drive|bus journey|car journey|train ride}"
    - "{long|cross-country} {drive|car trip|road trip}"
    - "{long|long-haul|transatlantic|transcontinental|overseas|international|hour|recent|prolonged} {flight|plane ride|car ride|bus ride|air travel}"
    - "{returned|traveled|arrived} {by plane|by air|by bus}"
    - long-haul
    - long coach trip
    - overnight {car ride|bus ride|coach trip}
    - "{long|lengthy} {flight|drive|car ride|bus ride}"

louse-exposure:
  name: Exposure to lice
  kind: history
  background: 0.0003
  wordings:
    - lice outbreak
    - classmate lice

low-fluid-intake:
  name: Low fluid intake
  kind: history
  background: 0.015
  wordings:
    - "{hardly|barely|rarely} drinks water"
    - drinks little {water|fluid}
    - not drink {enough|much} water
    - "{poor|low|inadequate} {fluid|water} intake"
    - not drinking enough fluids

low-sun-exposure:
  name: Little sun exposure
  kind: history
  background: 0.005
  wordings:
    - "{limited|minimal|lack} sunlight"
    - housebound
    - rarely goes outside
    - "{little|poor|inadequate} sun exposure"
    - stays indoors

lyme-endemic-area:
  name: Stay in the northeastern or upper midwestern United States
  kind: history
  background: 0.008
  wordings:
    - Cape Cod
    - Connecticut
    - Long Island
    - Martha Vineyard
    - Massachusetts
    - Minnesota
    - Nantucket
    - New England
    - New Hampshire
    - New Jersey
    - northeastern United States
    - Pennsylvania
    - Rhode Island
    - upstate New York
    - Vermont
    - Wisconsin
    - "{in rural|coastal|trip|vacation|camping|hiking} Maine"

marine-sting:
  name: Sting by a sea creature
  kind: history
  background: 0.0001
  wordings:
    - jellyfish
    - man-of-war
    - stingray
    - tentacle marks
    - stung {sea|ocean|surf|snorkeling}
    - stung while swimming
    - tentacles
    - "{sea urchin|fire coral|weever fish}"

mechanical-ventilation:
  name: Time spent on a breathing machine
  kind: history
  background: 0.003
  wordings:
    - ventilator-dependent
    - prolonged intubation
    - tracheostomy {ventilator|ventilation}

medication-nonadherence:
  name: Missed medication
  kind: history
  background: 0.025
  wordings:
    - lost to follow-up
    - missed {dialysis|hemodialysis}
    - not taken {medicines|medications|pills}
    - not {compliant|adherent}
    - not {refilled|filled} prescriptions
    - poor {compliance|adherence}
    - unable afford medications
    - untreated hypertension
    - "{noncompliant|nonadherent}"
    - "{ran out|stopped taking|not taking|forgets|missed|skipped} {medications|pills|doses}"
    - "{rarely|seldom|irregularly|inconsistently|sporadically} takes {pills|medications}"
    - "{stopped|discontinued|ran out} {antihypertensives|clonidine|furosemide|amlodipine|lisinopril|diuretics|inhaler}"
    - ran out of {meds|tablets|medicine}
    - run out of {medication|meds|pills|tablets|medicine}
    - "{skipping|missed|forgets} tablets"
    - "{skipping|missed|forgets} meds"

mediterranean-ancestry:
  name: Mediterranean or Middle Eastern ancestry
  kind: history
  background: 0.015
  wordings:
    - Cypriot
    - Greece
    - Greek
    - Iranian
    - Italian
    - Lebanese
    - Sardinian
    - Turkish
    - "{man|woman|emigrated|born|family} from {Italy|Turkey|Cyprus|Sicily}"
    - "{Mediterranean|Middle Eastern} {descent|origin|heritage|ancestry}"

mercury-exposure:
  name: Mercury exposure
  kind: history
  background: 0.0001
  wordings:
    - broken thermometer
    - "gold {mining|smelting}"
    - skin-lightening cream
    - elemental mercury

methanol-ingestion:
  name: Ingestion of methanol
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - moonshine
    - windshield washer fluid
    - wood alcohol
    - "{bootleg|homemade|adulterated} {liquor|alcohol|spirits}"
    - "illicit {liquor|spirits}"
    - "illicitly {brewed|distilled} alcohol"

middle-east-stay:
  name: "Stay in the Middle East, North Africa or Central Asia"
  kind: history
  background: 0.005
  wordings:
    - "{Iraq|Iran|Syria|Afghanistan|Saudi Arabia|Yemen|Egypt}"
    - "{travel|deployed} Middle East"

military-service:
  name: Military service
  kind: history
  background: 0.01
  wordings:
    - "{combat|military} deployment"
    - soldier
    - "{army|combat|military|war} veteran"

mite-exposure:
  name: Chigger bites
  kind: history
  background: 0.0002
  wordings:
    - chiggers
    - scrub vegetation
    - mite bite

mold-exposure:
  name: Exposure to mold or hay
  kind: history
  background: 0.002
  wordings:
    - "moldy {hay|house|grain}"
    - "{mold|mould} {home|basement|walls}"
    - water-damaged home
    - grain dust

mosquito-bites:
  name: Mosquito bites
  kind: history
  background: 0.003
  wordings:
    - mosquito
    - mosquitoes
    - "{insect|bug} bites"

naloxone-response:
  name: Response to naloxone
  kind: sign
  background: 0.0001
  wordings:
    - "{woke|improved|responded|reversed} {naloxone|Narcan}"

noise-exposure:
  name: Exposure to loud noise
  kind: history
  background: 0.01
  wordings:
    - occupational noise
    - "loud {music|concert|machinery}"
    - acoustic trauma
    - "{works|worked} {noisy|loud} {factory|environment|place}"

northern-european-ancestry:
  name: Northern European ancestry
  kind: history
  background: 0.15
  wordings:
    - Caucasian
    - Celtic
    - Irish
    - Northern European
    - Norwegian
    - Scandinavian
    - Swedish
    - white {man|woman|male|female}

nursing-home:
  name: Nursing home residence
  kind: history
  background: 0.044
  wordings:
    - assisted living
    - care home
    - nursing home
    - "{lives|resides|brought|transferred} nursing facility"
    - "{long-term care|assisted living|skilled nursing} facility"

ohio-mississippi-valley:
  name: Stay in the Ohio or Mississippi valley
  kind: history
  background: 0.008
  wordings:
    - Illinois
    - Kentucky
    - Midwest
    - Mississippi
    - Missouri
    - Ohio
    - Tennessee
    - "{lives|resides|trip|moved|rural|farm} Indiana"

oil-aspiration:
  name: Intake or inhalation of oil
  kind: history
  background: 0.0005
  wordings:
    - mineral oil
    - liquid paraffin
    - oily nasal drops

opioid-exposure:
  name: Misuse of opioids
  is_a: [illicit-drug-use]
  kind: history
  background: 0.004
  wordings:
    - "{opioid|opiate|narcotic} {abuse|misuse|dependence|addiction}"
    - "{snorts|smokes|buys} {fentanyl|oxycodone|pain pills}"
    - "found with {syringe|drug paraphernalia}"

orthopedic-surgery:
  name: Hip or knee surgery
  kind: history
  background: 0.036
  wordings:
    - internal fixation
    - orthopedic {surgery|hardware}
    - prosthetic {joint|knee|hip}
    - "{hip|knee|joint} {replacement|arthroplasty|surgery|prosthesis}"
    - "{shoulder|ankle|wrist|elbow} surgery"
    - "{ORIF|arthroplasty}"
    - "{rotator cuff|ACL|meniscus} repair"
    - "knee {arthroscopy|scope}"

outdoor-exposure:
  name: Hiking or camping
  kind: history
  background: 0.012
  wordings:
    - backpacking
    - camping
    - hiking
    - hunting trip
    - summer camp
    - tall grass
    - "{deer hunter|went hunting|landscaper|trail running|campsite|forestry}"
    - "{park|forest} ranger"
    - "{walk|hiking|camping|trip|playing|lives} woods"
    - "{walk|trip|playing|works} forest"
    - "{wooded|forested} area"

oxidizing-agent-exposure:
  name: Exposure to nitrites or topical anesthetic
  kind: history
  background: 0.0003
  wordings:
    - benzocaine
    - "{poppers|amyl nitrite|sodium nitrite}"
    - "{prilocaine|lidocaine} {spray|cream}"

paraquat-exposure:
  name: Paraquat ingestion
  is_a: [pesticide-exposure]
  kind: history
  background: 0.0001
  wordings:
    - Gramoxone
    - "{ingested|drank|consumed} {paraquat|diquat}"
    - dithionite test positive

parenteral-nutrition:
  name: Parenteral nutrition
  kind: history
  background: 0.002
  wordings:
    - hyperalimentation
    - TPN
    - "{intravenous|IV} {nutrition|feeding}"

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

phosphide-exposure:
  name: Phosphide ingestion
  is_a: [pesticide-exposure]
  kind: history
  background: 0.0001
  wordings:
    - rice tablet
    - Celphos
    - "{aluminum|zinc} phosphide {tablet|ingestion}"
    - phosphine gas

poison-ivy-exposure:
  name: Poison ivy exposure
  is_a: [skin-irritant-exposure]
  kind: history
  background: 0.001
  wordings:
    - "poison {oak|ivy|sumac}"
    - clearing brush

poor-diet:
  name: Poor diet
  kind: history
  background: 0.02
  wordings:
    - diet {canned|processed} foods
    - poor nutrition
    - tea and toast
    - "{few|rarely eats|lacks|no} {vegetables|fresh fruit|leafy greens}"
    - "{inadequate|unbalanced|restricted|limited} diet"
    - "{mostly|mainly|only|exclusively} {cow's milk|goat's milk}"
    - "{junk|unhealthy} {food|diet}"

prior-abdominal-surgery:
  name: Previous abdominal surgery
  kind: history
  background: 0.09
  wordings:
    - appendectomy
    - appendix removed
    - hernia repair
    - hysterectomy
    - laparotomy
    - myomectomy
    - "{abdominal|intra-abdominal|postoperative|pelvic} adhesions"
    - "{abdominal|midline|laparotomy} {surgical|} scar"
    - "{abdominal|bowel} {surgery|operation}"
    - pelvic operation
    - "{cesarean|C-section}"
    - "{inguinal|umbilical|ventral|incisional} hernia repair"
    - "{well-healed|healed|old} {scar|incision} {abdomen|quadrant|midline}"
    - appendix {out|taken out}
    - history of laparoscopy
    - "{TAH|TAH-BSO}"
    - "{herniorrhaphy|fundoplication}"

prior-bowel-resection:
  name: Previous bowel resection
  is_a: [prior-abdominal-surgery]
  kind: history
  background: 0.003
  wordings:
    - short bowel
    - "{colectomy|hemicolectomy}"
    - "{ileal|ileocecal|bowel} resection"
    - "{small bowel|intestine|ileum|colon} {removed|resected}"

prior-cardiac-surgery:
  name: Previous cardiac surgery
  kind: history
  background: 0.012
  wordings:
    - CABG
    - coronary artery bypass
    - pericardiotomy
    - sternotomy
    - "{cardiac|open-heart|coronary bypass} surgery"
    - "{heart bypass|triple bypass|quadruple bypass}"
    - "{coronary|heart|cardiac} bypass surgery"
    - "{sternotomy|median sternotomy} scar"

prior-cholecystectomy:
  name: Previous cholecystectomy
  is_a: [prior-abdominal-surgery]
  kind: history
  background: 0.02
  wordings:
    - cholecystectomy
    - gallbladder {removed|surgery}
    - gallbladder {out|taken out}

prior-gastric-surgery:
  name: Previous gastric surgery
  is_a: [prior-abdominal-surgery]
  kind: history
  background: 0.004
  wordings:
    - bariatric surgery
    - Billroth
    - gastrectomy
    - gastric {bypass|sleeve|resection}
    - Roux-en-Y
    - weight-loss surgery
    - "{lap band|gastric band|Lap-Band}"

prolonged-screen-use:
  name: Long hours at a screen
  kind: history
  background: 0.02
  wordings:
    - "{computer|screen|laptop} all day"
    - "long hours at {computer|desk}"
    - heavy screen time

prosthetic-valve:
  name: Prosthetic heart valve
  kind: history
  background: 0.003
  wordings:
    - valve {replacement|prosthesis}
    - "{prosthetic|mechanical|bioprosthetic|artificial|porcine} valve"

rabbit-contact:
  name: Contact with rabbits or game
  is_a: [animal-contact]
  kind: history
  background: 0.0003
  wordings:
    - "{skinned|skinning|hunting|handled} {rabbits|hares|game}"
    - wild rabbit

rapid-sodium-correction:
  name: Rapid correction of sodium
  kind: history
  background: 0.0001
  wordings:
    - "{rapid|rapidly|overly} {corrected|correction} {hyponatremia|sodium}"
    - sodium overcorrection

raw-freshwater-food:
  name: Raw freshwater crab or fish
  is_a: [suspect-food]
  kind: history
  background: 0.0002
  wordings:
    - "{raw|pickled|undercooked} {crab|crayfish|freshwater fish}"

raw-saltwater-fish:
  name: Eating raw sea fish
  kind: history
  background: 0.003
  wordings:
    - "ate raw {mackerel|squid|salmon|herring}"
    - marinated anchovies
    - ceviche
    - sushi

raw-shellfish:
  name: Raw shellfish
  is_a: [suspect-food]
  kind: history
  background: 0.001
  wordings:
    - oysters
    - "{raw|undercooked} {oysters|seafood|clams|fish}"

raw-snails:
  name: Eating raw snails or slugs
  kind: history
  background: 0.0005
  wordings:
    - "ate {snails|slugs}"
    - raw snails

raw-watercress:
  name: Eating wild watercress
  kind: history
  background: 0.0001
  wordings:
    - watercress
    - raw aquatic plants

recent-arterial-procedure:
  name: Recent arterial catheterization or vascular surgery
  kind: history
  background: 0.0045
  wordings:
    - aneurysm repair
    - coronary angiography and stenting
    - endovascular {repair|procedure}
    - PCI
    - percutaneous coronary intervention
    - "{cardiac|coronary|arterial|femoral} catheterization"
    - aortography
    - "{coronary|drug-eluting} stent {placed|placement}"
    - "{repair|graft} aortic aneurysm"
    - "{underwent|after|following|recent} {angiography|angiogram|stenting|stent placement}"
    - "{recent|after|following} {angioplasty|vascular surgery|aortic surgery}"

recent-dental-procedure:
  name: Recent dental procedure
  kind: history
  background: 0.005
  wordings:
    - dental {procedure|work|surgery|cleaning}
    - oral surgery
    - root canal
    - tooth removed
    - molar removed
    - "{teeth|tooth} {pulled|taken out}"
    - "gum {work|surgery}"
    - dental crown fitted

recent-dural-puncture:
  name: Recent spinal puncture or injection
  kind: history
  background: 0.002
  wordings:
    - spinal anesthesia
    - "epidural {anesthesia|injection|catheter}"
    - "after {lumbar puncture|spinal tap}"
    - dural puncture

recent-endoscopy:
  name: Recent upper endoscopy or ERCP
  kind: history
  background: 0.002
  wordings:
    - esophageal instrumentation
    - "{after|following|underwent|recent|post} {ERCP|esophageal dilation|pneumatic dilation|endoscopic retrograde cholangiopancreatography}"
    - "{hours after|following} {endoscopy|EGD}"

recent-hospitalization:
  name: Recent hospital stay
  kind: history
  background: 0.03
  wordings:
    - during hospitalization
    - intensive care unit
    - recently {hospitalized|hospitalization|discharged|admission}
    - "{admitted|transferred|stay} ICU"
    - "{days|week} after {admission|hospitalization|being admitted|discharge}"
    - "{hospitalized|discharged} {days|week} ago"
    - "{prolonged|long} {hospitalization|hospital stay}"
    - "{second|third|fourth|fifth} hospital day"

recent-intercourse:
  name: Recent intercourse or spermicide use
  is_a: [sexually-active]
  kind: history
  background: 0.015
  wordings:
    - honeymoon
    - spermicide
    - "{began|started} after intercourse"
    - "{frequent|recent} {intercourse|sexual intercourse}"
    - "{recently|newly} {married|sexually active}"

recent-refeeding:
  name: Feeding restarted after starvation
  kind: history
  background: 0.0003
  wordings:
    - refeeding
    - "{started|initiation|resumed} {tube feeds|enteral feeding|nutritional rehabilitation}"

recent-sepsis:
  name: Recent sepsis
  is_a: [recent-infection]
  kind: history
  background: 0.003
  wordings:
    - urosepsis
    - "{admitted|hospitalized|treated|ICU|admission} {sepsis|septic shock|bacteremia}"

recent-surgery:
  name: Recent surgery
  kind: history
  background: 0.02
  wordings:
    - postoperative
    - postoperative day
    - recent operation
    - recently underwent surgery
    - "{after|following} surgery"
    - "{days|hours|week} after {undergoing|operation|surgery|repair|replacement|arthroplasty|resection|cholecystectomy|colectomy|hysterectomy|bypass|laparotomy|appendectomy}"
    - "{emergency|emergent} {surgery|laparotomy}"
    - "{healing|fresh} surgical incision"
    - fresh incision
    - "{surgery|operation|replacement|arthroplasty|repair} {days|week} ago"

recent-trauma:
  name: Recent trauma
  kind: history
  background: 0.025
  wordings:
    - fell {bed|horse|bicycle|roof|tree}
    - fell {home|yesterday}
    - fell {stairs|ladder|bathroom|bathtub|ice}
    - MVA
    - recent injury
    - slipped and fell
    - trauma
    - "{motor vehicle|car|motorcycle} {accident|collision|crash}"
    - traffic accident
    - physically assaulted
    - recent fall
    - fell down bike
    - fell from bike
    - fallen off {ladder|stairs|bike|horse|roof}
    - fallen down {ladder|stairs|bike|horse|roof}
    - fallen from {ladder|stairs|bike|horse|roof}
    - "{RTA|RTC}"

recent-travel:
  name: Recent travel
  kind: history
  background: 0.04
  wordings:
    - recent {trip|vacation}
    - travel history
    - "{returned|back} {trip|vacation|holiday|abroad}"
    - "{traveled|trip} {abroad|overseas|international|foreign}"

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

rich-diet:
  name: Diet rich in meat or fat
  kind: history
  background: 0.03
  wordings:
    - hardly eats vegetables
    - hardly eats fruit
    - rarely eats fruit
    - seldom eats vegetables
    - seldom eats fruit
    - diet {little|low|lacks} fiber
    - fast food
    - "{fatty|fried} foods diet"
    - "{purine-rich|high-fat|high-purine|low-fiber|Western} {diet|foods}"
    - "{red|organ|processed} meat"
    - "{steak|seafood} dinner"
    - "{eating|eats|ate|consumes} {meat|red meat|seafood|organ meat|steak} {a lot|daily|large amounts|excessive}"
    - "{high|rich} {protein|purine|meat} diet"
    - "{not|rarely} eat {fiber|fibers}"
    - low fiber intake

rodent-exposure:
  name: Exposure to rodents
  kind: history
  background: 0.002
  wordings:
    - "{mouse|rat|rodent} {droppings|urine|infestation|bite}"
    - "{mice|rats} {house|cabin|home}"
    - prairie dogs
    - deer mice

rodenticide-exposure:
  name: Rat poison exposure
  is_a: [toxic-ingestion]
  kind: history
  background: 0.0001
  wordings:
    - rodenticide
    - brodifacoum
    - superwarfarin

rural-residence:
  name: Rural residence
  kind: history
  background: 0.03
  wordings:
    - "rural {area|village|community}"
    - lives on farm
    - countryside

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

sandfly-exposure:
  name: Sandfly bites
  kind: history
  background: 0.0002
  wordings:
    - sand fly
    - sandflies

scorpion-sting:
  name: Scorpion sting
  kind: history
  background: 0.0001
  wordings:
    - scorpion

seawater-exposure:
  name: Exposure to seawater
  kind: history
  background: 0.002
  wordings:
    - "{saltwater|brackish water}"
    - "{swam|wading} {ocean|sea|Gulf}"
    - fisherman
    - "{fish tank|aquarium}"

secondhand-smoke:
  name: Secondhand smoke
  kind: history
  background: 0.02
  wordings:
    - passive smoking
    - smoke exposure home

sedative-ingestion:
  name: Overdose of sedatives
  is_a: [drug-overdose]
  kind: history
  background: 0.0002
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {benzodiazepine|alprazolam|diazepam|clonazepam|lorazepam|zolpidem|sleeping pills}"

sedentary:
  name: Sedentary lifestyle
  kind: history
  background: 0.06
  wordings:
    - hardly exercises
    - seldom exercises
    - desk job
    - lack of exercise
    - physically inactive
    - rarely exercises
    - sedentary
    - "{not|rarely|never|little} exercise regularly"
    - sits {all day|long hours}
    - "{desk|office} job"

sex-between-men:
  name: Sex between men
  is_a: [sexually-active]
  kind: history
  sex: male
  background: 0.01
  wordings:
    - he has sex with men
    - men who have sex with men
    - MSM
    - receptive anal intercourse
    - sexually active with both men and women
    - "{homosexual|gay|bisexual} {man|male}"
    - has sex with other men
    - same-sex male partner

sexually-active:
  name: Sexually active
  kind: history
  background: 0.25
  wordings:
    - sexual partner

shaving:
  name: Recent shaving or waxing
  kind: history
  background: 0.003
  wordings:
    - "{after|recent} {shaving|waxing}"
    - pedicure
    - nail biting

shift-work:
  name: Shift work
  kind: history
  background: 0.01
  wordings:
    - night shifts
    - rotating shifts
    - jet lag

sick-contact:
  name: Sick contact
  kind: history
  background: 0.02
  wordings:
    - exposed sick
    - ill contacts
    - other {children|students|people} {diarrhea|vomiting|cough}
    - out sick
    - outbreak
    - several {others|friends|coworkers|children|people} {ill|sick}
    - "{classmate|coworker|colleagues|roommate|pupils|students} {ill|sick}"
    - "{guests|attendees|passengers|residents|students|people|wife|husband|son|daughter|sibling|girlfriend|boyfriend} {similar symptoms|similar illness|same symptoms|also ill|also sick}"
    - "{roommate|coworkers|co-workers|friends|classmates|colleagues|others|children|household|family members} {similar symptoms|similar illness|same symptoms|sick}"
    - "{everyone|kids} at home sick"
    - "{everyone|others|kids|children} at home ill"
    - "{everyone|kids} at work sick"
    - "{everyone|others|kids|children} at work ill"
    - "{everyone|kids} at school sick"
    - "{everyone|others|kids|children} at school ill"
    - unwell contacts
    - "{bug|virus} going around"
    - "{residents|classmates|colleagues|friends|siblings|children|roommates|boyfriend|girlfriend|partner|wife|husband} {had|have|having} {similar|same} {episodes|symptoms|complaints|illness|condition}"
    - contact {ill|sick|infected} {people|person|patient}
    - exposure infected person
    - "{coworkers|colleagues|classmates|roommate|friends|siblings} {have|has|had} same {symptoms|illness|complaint}"
    - "others at home {sick|ill}"
    - others at home have same
    - "{classmate|coworker|roommate} {sick|ill}"

silica-exposure:
  name: Silica dust exposure
  kind: history
  background: 0.002
  wordings:
    - jackhammer
    - potter
    - silica
    - "{cement|concrete|brick|ceramic} {factory|plant|industry}"
    - "{cuts|fabricates|installs|polishes} countertops"
    - "{cutting|grinding|drilling|crushing|polishing} {stone|rock|concrete|marble|tiles}"
    - "{engineered|artificial} stone"
    - "{glassblower|glassmaker|stoneworker}"
    - "{glass|ceramics|pottery|countertop} {factory|manufacturing|worker}"
    - "{miner|gold mine|mining industry|mine worker}"
    - "{quarry|foundry}"
    - "{rock|tunnel} drilling"
    - "{sandblaster|sand blasting|abrasive blasting}"
    - "{sandblasts|blasting} {metal|denim|jeans}"
    - "{sandstone|masonry|bricklayer}"
    - "{stonecutter|stone cutter|stonemason|stone cutting|granite|quartz}"
    - "{tombstone|gravestone|monument} {carver|engraver|maker}"
    - "{worked|years|employed} {mining|mines|tunneling}"

skin-break:
  name: Recent break in the skin
  kind: history
  background: 0.008
  wordings:
    - open fracture
    - skin {break|abrasion}
    - "{cut|scraped|abrasion} {leg|foot|shin|arm|hand|finger|knee}"
    - "laceration {leg|foot|shin|arm|hand|knee}"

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
    - new {cream|makeup|deodorant|watch|bracelet|earrings|gloves|laundry}
    - "{latex gloves|cleaning products|detergents} {uses|contact|exposure}"

sleep-deprivation-trigger:
  name: Onset after lost sleep
  kind: history
  background: 0.003
  wordings:
    - stayed up all night
    - all-nighter
    - "{after|triggered} sleep deprivation"

smoking:
  name: Tobacco smoking
  kind: history
  background: {rate: 0.469, source: NHANES 2007-2008, n: 5701}  # written as 0.28
  measured:
    pack-years: {from: 0.1}
  wordings:
    - cigarettes
    - cigars
    - ppd smoker
    - smoked
    - smoker
    - smokes
    - smoking
    - tobacco
    - "{ex-smoker|former smoker}"
    - "{pack|half pack} {per day|daily|a day}"
    - "{roll-ups|rollies|nicotine dependence}"

snake-bite:
  name: Bitten by a snake
  kind: history
  background: 0.0001
  wordings:
    - snakebite
    - "{rattlesnake|viper|cobra|copperhead|krait}"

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

solvent-exposure:
  name: Benzene or solvent exposure
  kind: history
  background: 0.003
  wordings:
    - Agent Orange
    - aromatic amines
    - benzene
    - organic solvents
    - works {solvents|dyes|paints}
    - "{aniline|azo} dyes"
    - "{chemical|rubber|dye|petroleum|paint} {plant|factory|industry}"
    - "{industrial painter|dry cleaner}"
    - "{leather|tire|textile dye} {factory|industry|plant}"
    - "{solvent|hydrocarbon|pesticide|insecticide|chemical|herbicide} {exposure|exposed}"
    - "petrochemical {plant|worker}"
    - oil refinery
    - a hairdresser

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

southeastern-us:
  name: Stay in the southeastern or south-central United States
  kind: history
  background: 0.008
  wordings:
    - Appalachian
    - Arkansas
    - Oklahoma
    - southeastern United States
    - "{lives|resides|trip|camping|hiking|rural} Virginia"
    - "{North|South} Carolina"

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

spider-exposure:
  name: Bitten by a spider
  kind: history
  background: 0.0002
  wordings:
    - black widow
    - brown recluse
    - saw spider

stimulant-use:
  name: Cocaine or amphetamine use
  is_a: [illicit-drug-use]
  kind: history
  background: 0.02
  wordings:
    - amphetamines
    - cocaine
    - crack cocaine
    - crystal meth
    - ecstasy
    - MDMA
    - methamphetamine

strenuous-exercise:
  name: Strenuous exercise
  kind: history
  background: 0.008
  wordings:
    - boot camp
    - hours at gym
    - new {exercise|workout} {program|regimen|routine}
    - push-ups
    - ran {race|marathon}
    - "{forced|long} {march|run|race}"
    - "{intense|vigorous|extreme|heavy|unaccustomed} {exercise|workout|exertion|training|physical activity}"
    - "{marathon|triathlon|ultramarathon|CrossFit}"
    - "{military|basic} training"
    - "{spin|spinning} class"
    - "{weightlifting|weight lifting|lifting weights}"

suspect-food:
  name: Undercooked or suspect food
  kind: history
  background: 0.008
  wordings:
    - ate at restaurant
    - reheated rice
    - street {food|vendor}
    - unpasteurized
    - "{picnic|potluck|buffet|barbecue|cookout}"
    - "{potato|egg} salad"
    - "undercooked {food|meat}"
    - "{spoiled|contaminated|leftover} {chicken|poultry|eggs|food|pork|meat}"
    - "raw {food|meat}"
    - "{ate|eating} {picnic|buffet|street food|street vendor|leftovers|leftover rice}"

swimming:
  name: Recent swimming
  kind: history
  background: 0.01
  wordings:
    - swimming pool
    - "{went|goes} swimming"
    - "swim {team|lessons}"
    - "{swims|swam|swimmer}"
    - swimming {sea|beach|lessons|daily}

tall-stature:
  name: Tall stature
  hpo: HP:0000098
  kind: sign
  background: 0.02
  exclusive: [stature]
  measured:
    height: [{from: 190, sex: male}, {from: 180, sex: female}]
  wordings:
    - tall {man|woman|male|boy|young}
    - "{very|unusually} tall"

tampon-use:
  name: Tampon or packing in place
  kind: history
  background: 0.002
  wordings:
    - tampon
    - menstrual cup
    - nasal packing

tattoos:
  name: Tattoos or piercings
  kind: history
  background: 0.015
  wordings:
    - body piercing
    - tattoo

tick-bite:
  name: Tick bite
  kind: history
  background: 0.002
  wordings:
    - tick {exposure|attached|removed|bitten}
    - "{deer|dog|wood|engorged|Ixodes|Dermacentor} tick"
    - "{exposed|found|removed|many} ticks"
    - "{removed|pulled|found} {engorged|small|attached} {insect|bug|arthropod} {skin|leg|scalp|groin}"

tight-hairstyles:
  name: Tight hairstyles
  kind: history
  background: 0.002
  wordings:
    - "tight {braids|ponytail|bun}"
    - cornrows
    - "hair {extensions|weaves}"
    - hair pulled back tight
    - "{dreadlocks|box braids}"
    - tightly braided

toxic-ingestion:
  name: Ingestion of a poison
  kind: history
  background: 0.002
  wordings:
    - "{accidental|intentional|toxic|unknown} ingestion"
    - "{drank|swallowed|ingested} {poison|unknown liquid|chemical}"
    - self-poisoning
    - found open container

triatomine-exposure:
  name: Exposure to kissing bugs
  kind: history
  background: 0.0001
  wordings:
    - "{triatomine|reduviid} bug"
    - "{mud|adobe|thatched} {house|hut}"

tricyclic-ingestion:
  name: Overdose of a tricyclic
  is_a: [drug-overdose]
  kind: history
  background: 0.0001
  wordings:
    - "{ingested|swallowed|overdose|empty bottle} {amitriptyline|nortriptyline|imipramine|doxepin}"

tropical-travel:
  name: Travel to a tropical or low-income country
  is_a: [recent-travel]
  kind: history
  background: 0.008
  wordings:
    - mission trip
    - Peace Corps
    - "{travel|trip|returned|visited|vacation} {Dominican Republic|Jamaica|Costa Rica|Nicaragua|El Salvador|Bolivia|Venezuela|Cuba|Belize|Panama|Morocco|Sri Lanka|Malaysia|Bali|Laos|Myanmar|China|Cancun}"
    - "{travel|trip|returned|visited|vacation} {Mexico|India|Asia|Thailand|Vietnam|Cambodia|Indonesia|Philippines|Pakistan|Bangladesh|Nepal|Brazil|Peru|Guatemala|Honduras|Haiti|Colombia|Ecuador|Egypt|Caribbean|South America|Central America|developing country|tropics}"
    - "{worked|volunteered|stayed} rural {India|Asia|Mexico|Guatemala|South America}"

tsetse-exposure:
  name: Tsetse fly bite
  kind: history
  background: 0.0001
  wordings:
    - tsetse

tuberculosis-contact:
  name: Tuberculosis contact
  kind: history
  background: 0.002
  wordings:
    - "{exposure|exposed|contact} {tuberculosis|TB}"
    - "{father|mother|roommate|cellmate|brother|friend|coworker} {treated|diagnosed} {tuberculosis|TB}"

undercooked-beef:
  name: Undercooked beef
  is_a: [suspect-food]
  kind: history
  background: 0.001
  wordings:
    - ate {hamburger|burger}
    - "{undercooked|rare|raw} {hamburger|burger|ground beef|beef}"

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

untreated-water:
  name: Drinking untreated water
  kind: history
  background: 0.002
  wordings:
    - drinking water {stream|creek|river|pond|lake}
    - drank {stream|river|lake|creek}
    - drank {well|spring|local} water
    - poor sanitation
    - water from {stream|lake|river}
    - "{filled|refilled} {bottle|canteen} {stream|creek|river|lake}"
    - "{mountain|freshwater} {stream|spring} drank"
    - "{untreated|unfiltered|contaminated|unpurified|unboiled|stream|river|lake|creek|pond} water"
    - "{without|not} {boiling|filtering|purifying}"
    - "{contaminated|unclean|unfiltered|dirty} water"

unvaccinated:
  name: Missed vaccinations
  kind: history
  background: 0.015
  wordings:
    - incomplete {vaccination|immunization}
    - never immunized
    - not get {vaccine|flu shot}
    - not vaccinated
    - unimmunized
    - unvaccinated
    - "{no|not received|declined|missed|refused} {flu shot|influenza vaccine|vaccinations|immunizations}"
    - not {give|given|receive|received|take|taken|get} {any vaccines|vaccines|vaccinations|immunizations}
    - no recollection {vaccine|vaccination}
    - "{missed|refused|skipped} {vaccines|vaccinations|immunizations}"
    - "{vaccinations|immunizations} not up to date"
    - "{against|refuse} vaccination"
    - "missed {shots|vaccines|vaccinations|immunizations}"
    - "behind on {shots|vaccines}"

urinary-catheter:
  name: Urinary catheter
  kind: history
  background: 0.017
  wordings:
    - Foley
    - self-catheterization
    - urinary {catheterization|instrumentation}
    - "{Foley|indwelling|bladder|urethral|suprapubic} catheter"

urologic-procedure:
  name: Recent urologic procedure
  kind: history
  background: 0.002
  wordings:
    - "{underwent|had|after|recent|following} {prostate biopsy|cystoscopy|transurethral resection|TURP|ureteroscopy|lithotripsy}"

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

vegan-diet:
  name: Vegan or vegetarian diet
  kind: history
  background: 0.01
  wordings:
    - plant-based diet
    - vegan
    - vegetarian
    - "{avoids|not eat} {meat|animal products}"

wild-mushrooms:
  name: Wild mushroom ingestion
  kind: history
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Amanita
    - "{eating|gathered|foraging} mushrooms"
    - "{wild|picked} mushrooms"

wood-dust-exposure:
  name: Wood or leather dust exposure
  is_a: [dust-fume-exposure]
  kind: history
  background: 0.001
  wordings:
    - woodworker
    - furniture maker
    - sawdust

zinc-excess:
  name: Excess zinc intake
  kind: history
  background: 0.0001
  wordings:
    - "denture {cream|adhesive}"
    - zinc supplements
