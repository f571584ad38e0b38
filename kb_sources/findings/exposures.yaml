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

athlete:
  name: Competitive athlete
  kind: history
  background: 0.01
  wordings:
    - athlete
    - plays {basketball|football|soccer}
    - varsity
    - "{basketball|football|soccer|track|hockey} {player|practice|team}"
    - sports {examination|screening}
    - pre-participation {physical|examination|screening}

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

cardiac-device:
  name: Pacemaker or implanted defibrillator
  kind: history
  background: 0.006
  wordings:
    - AICD
    - ICD {placement|implanted}
    - implantable {defibrillator|cardioverter}
    - pacemaker
    - "{PPM|ICD in situ}"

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
    - steering wheel
    - "{blunt|penetrating} chest"
    - "{stab wound|knife wound|gunshot wound} {intercostal|sternum|nipple|thorax}"
    - "{stab|gunshot} chest"

crowded-living:
  name: Crowded living quarters
  kind: history
  background: 0.012
  wordings:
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
    - found {lying|} floor
    - on floor for {hours|days}
    - prolonged compression
    - unable get up {floor|fall}
    - "{building|wall} collapsed"
    - "{electrical|lightning} injury"
    - "{lying|lay} floor {hours|overnight|days}"
    - "{trapped|pinned|crushed} {rubble|debris|car|beam|building}"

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

head-trauma:
  name: Head trauma
  is_a: [recent-trauma]
  kind: history
  background: 0.005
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
    - heat {wave|stroke|exhaustion}
    - heatstroke
    - hot summer day
    - working in heat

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

high-altitude:
  name: High altitude or diving
  kind: history
  background: 0.002
  wordings:
    - high altitude
    - mountain climbing
    - scuba diving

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

high-salt-diet:
  name: High salt intake
  kind: history
  background: 0.015
  wordings:
    - dietary indiscretion
    - salty {foods|meal}
    - "{high-sodium|high-salt} diet"
    - "{salted|pickled|smoked} {foods|fish|meats}"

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
    - "{prison|jail|inmate|correctional facility}"
    - "{recently|previously|formerly} incarcerated"
    - "{stays|sleeps} shelter"
    - "{undomiciled|unhoused}"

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

injection-drug-use:
  name: Injection drug use
  is_a: [illicit-drug-use]
  kind: history
  background: 0.01
  wordings:
    - heroin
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

low-fluid-intake:
  name: Low fluid intake
  kind: history
  background: 0.015
  wordings:
    - drinks little {water|fluid}
    - not drink {enough|much} water
    - "{poor|low|inadequate} {fluid|water} intake"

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

mosquito-bites:
  name: Mosquito bites
  kind: history
  background: 0.003
  wordings:
    - mosquito
    - mosquitoes
    - "{insect|bug} bites"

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
  background: 0.015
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

orthopedic-surgery:
  name: Hip or knee surgery
  kind: history
  background: 0.01
  wordings:
    - internal fixation
    - orthopedic {surgery|hardware}
    - prosthetic {joint|knee|hip}
    - "{hip|knee|joint} {replacement|arthroplasty|surgery|prosthesis}"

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

parenteral-nutrition:
  name: Parenteral nutrition
  kind: history
  background: 0.002
  wordings:
    - hyperalimentation
    - TPN
    - "{intravenous|IV} {nutrition|feeding}"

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

prosthetic-valve:
  name: Prosthetic heart valve
  kind: history
  background: 0.003
  wordings:
    - valve {replacement|prosthesis}
    - "{prosthetic|mechanical|bioprosthetic|artificial|porcine} valve"

raw-shellfish:
  name: Raw shellfish
  is_a: [suspect-food]
  kind: history
  background: 0.001
  wordings:
    - oysters
    - sushi
    - "{raw|undercooked} {oysters|seafood|clams|fish}"

recent-arterial-procedure:
  name: Recent arterial catheterization or vascular surgery
  kind: history
  background: 0.003
  wordings:
    - aneurysm repair
    - angioplasty
    - coronary angiography and stenting
    - endovascular {repair|procedure}
    - PCI
    - percutaneous coronary intervention
    - "{cardiac|coronary|arterial|femoral} catheterization"
    - aortography
    - "{coronary|drug-eluting} stent {placed|placement}"
    - "{repair|graft} aortic aneurysm"
    - "{underwent|after|following|recent} {angiography|angiogram|stenting|stent placement}"
    - "{vascular|aortic} surgery"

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

rich-diet:
  name: Diet rich in meat or fat
  kind: history
  background: 0.03
  wordings:
    - diet {little|low|lacks} fiber
    - fast food
    - "{fatty|fried} foods diet"
    - "{purine-rich|high-fat|high-purine|low-fiber|Western} {diet|foods}"
    - "{red|organ|processed} meat"
    - "{steak|seafood} dinner"

sedentary:
  name: Sedentary lifestyle
  kind: history
  background: 0.06
  wordings:
    - desk job
    - lack of exercise
    - physically inactive
    - rarely exercises
    - sedentary
    - "{not|rarely|never|little} exercise regularly"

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

sexually-active:
  name: Sexually active
  kind: history
  background: 0.25
  wordings:
    - sexual partner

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
    - stepped on nail
    - "{cut|scraped|abrasion} {leg|foot|shin|arm|hand|finger|knee}"
    - "laceration {leg|foot|shin|arm|hand|knee}"
    - "{puncture|penetrating} wound"

smoking:
  name: Tobacco smoking
  kind: history
  background: 0.28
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
    - "{hairdresser|painter|dry cleaner}"
    - "{leather|tire|textile dye} {factory|industry|plant}"
    - "{solvent|hydrocarbon|pesticide|insecticide|chemical|herbicide} {exposure|exposed}"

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

tall-stature:
  name: Tall stature
  kind: sign
  background: 0.02
  exclusive: [stature]
  measured:
    height: [{from: 190, sex: male}, {from: 180, sex: female}]
  wordings:
    - tall {man|woman|male|boy|young}
    - "{very|unusually} tall"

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

tuberculosis-contact:
  name: Tuberculosis contact
  kind: history
  background: 0.002
  wordings:
    - "{exposure|exposed|contact} {tuberculosis|TB}"

undercooked-beef:
  name: Undercooked beef
  is_a: [suspect-food]
  kind: history
  background: 0.001
  wordings:
    - ate {hamburger|burger}
    - "{undercooked|rare|raw} {hamburger|burger|ground beef|beef}"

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

urinary-catheter:
  name: Urinary catheter
  kind: history
  background: 0.005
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
