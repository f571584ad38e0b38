# yaml-language-server: $schema=../schema/findings.json

abnormal-sleep-study:
  name: Apneas on polysomnography
  kind: costly-test
  background: 0.001
  wordings:
    - apnea-hypopnea index
    - nocturnal {desaturation|oxygen desaturation}
    - "{elevated|abnormal} {apnea-hypopnea index|AHI}"
    - "{obstructive apneas|hypopneas}"

airway-esophagus-opening:
  name: Opening between the airway and the esophagus
  kind: costly-test
  background: 0.0001
  wordings:
    - "{communication|fistulous tract} {trachea|bronchus} esophagus"
    - "contrast esophagus into {trachea|bronchial tree}"

airway-foreign-body:
  name: Foreign body in the airway
  kind: costly-test
  background: 0.0003
  wordings:
    - "foreign body {bronchus|trachea|bronchoscopy}"
    - endobronchial foreign body

alveolar-hemorrhage:
  name: Alveolar hemorrhage
  hpo: HP:0040223
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - bloody {lavage|bronchoalveolar lavage}
    - hemosiderin-laden macrophages
    - pulmonary hemorrhage
    - "{increasingly|progressively} bloody {aliquots|returns}"

alveolar-microliths:
  name: Calcified micronodules throughout the lungs
  kind: costly-test
  background: 0.0001
  wordings:
    - sandstorm lung
    - microliths
    - SLC34A2 mutation

amphoric-breath-sounds:
  name: Amphoric breath sounds
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{amphoric|cavernous} {breathing|breath sounds}"

anterior-mediastinal-mass:
  name: Anterior mediastinal mass
  hpo: HP:0033827
  is_a: [mediastinal-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - prevascular mass
    - anterior mediastinum tumor
    - anterior mediastinum lesion
    - anterosuperior mediastinum mass
    - anterosuperior mediastinum tumor
    - anterosuperior mediastinum lesion

apical-lung-mass:
  name: Apical pulmonary tumor
  is_a: [lung-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - lung apex tumor
    - apical lung mass
    - superior sulcus mass
    - superior sulcus tumor
    - lung apex mass

arm-pain:
  name: Arm pain
  kind: symptom
  background: 0.015
  wordings:
    - pain {ulnar|medial} {forearm|arm}
    - "{forearm|upper extremity} pain"
    - sore arm

asbestos-bodies:
  name: Asbestos bodies
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dumbbell-shaped bodies
    - ferruginous bodies
    - beaded fibers
    - "{fusiform|iron-coated} {rods|fibers}"
    - "{golden-brown|dumbbell-shaped} {rods|fibers}"
    - beaded rods

asthmatic-sputum:
  name: Eosinophilic airway inflammation
  kind: routine-test
  background: {rate: 0.0005033023718971319, basis: derived}
  wordings:
    - Charcot-Leyden crystals
    - Curschmann spirals
    - sputum {eosinophils|eosinophilia}

atelectasis:
  name: Atelectasis
  hpo: HP:0100750
  kind: routine-test
  background: 0.006
  wordings:
    - atelectatic
    - lobar collapse

barking-cough:
  name: Barking cough
  hpo: HP:0033121
  is_a: [cough]
  kind: symptom
  background: 0.001
  wordings:
    - "{barky|croupy|seal-like|brassy} cough"
    - cough like seal
    - seal bark
    - barks like {seal|dog}
    - cough {resembles|sounds like} {bark|seal|dog}
    - dog-like cough
    - cough sea lion
    - cough like {walrus|foghorn}
    - sounds like seal

barrel-chest:
  name: Barrel chest
  hpo: HP:0001552
  kind: sign
  background: 0.002
  wordings:
    - anteroposterior diameter of chest
    - barrel-shaped {chest|thorax}
    - chest {deep|round} as {wide|barrel}
    - increased {anteroposterior|AP|anterior-posterior} diameter
    - "{anteroposterior|AP} {chest|thoracic} diameter increased"
    - "{increased|enlarged} {front-to-back|sagittal} {diameter|dimension}"
    - "{widened|enlarged} {anteroposterior|AP} diameter"
    - "increased {AP|anteroposterior} diameter"

basal-emphysema:
  name: Lower lobe emphysema
  is_a: [emphysema-on-imaging]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - lucency {lung|} bases
    - "{basilar|basal|lower lobe|lung bases} {hyperlucency|bullae|lucency|emphysematous}"
    - "{emphysema|bullae|bullous changes|emphysematous changes|hyperlucency} {lower lobes|bases|lower lung}"
    - "{panacinar|panlobular|bibasilar} emphysema"

basal-subpleural-fibrosis:
  name: Basal subpleural fibrosis
  is_a: [interstitial-opacities]
  kind: costly-test
  background: 0.0004
  wordings:
    - reticular {markings|opacities} {bases|lower lobes|lower lung}
    - traction bronchiectasis
    - "{basal|basilar|bibasilar|lower lobe|subpleural} {reticulonodular|interstitial|scarring}"
    - "{subpleural|bibasilar|basal|basilar|peripheral|lower lobe} {reticular|reticulation|fibrosis}"

bibasilar-crackles:
  name: Bilateral or bibasilar crackles
  is_a: [crackles]
  kind: sign
  background: 0.012
  wordings:
    - "{bibasilar|bibasal|basilar|basal|bilateral|diffuse} {crackles|rales|crepitations}"
    - "{bibasilar|bibasal} creps"
    - "{coarse|fine} crepitus bilaterally"
    - "{crackles|rales|crepitations} {bases|both lungs|both lower}"
    - "{crackles|rales} {throughout|lower lung fields|lower lobes}"

bilateral-hilar-lymphadenopathy:
  name: Bilateral hilar lymphadenopathy
  is_a: [hilar-lymphadenopathy]
  kind: routine-test
  background: {rate: 0.00013281994430255486, basis: derived}
  wordings:
    - bihilar {lymphadenopathy|adenopathy}
    - bilateral hilar {adenopathy|enlargement|fullness|prominence|lymph nodes}
    - potato nodes
    - "{enlarged|prominent} both hila"
    - "{symmetric|bilateral} {perihilar|mediastinal and hilar} {lymphadenopathy|adenopathy|fullness}"
    - fullness both hila

bilateral-infiltrates:
  name: Bilateral pulmonary infiltrates
  is_a: [pulmonary-infiltrate]
  kind: routine-test
  background: 0.002
  wordings:
    - fluffy {infiltrates|opacities}
    - white-out {lungs|}
    - "{bilateral|diffuse|multifocal|multilobar} {infiltrates|opacities|consolidation}"
    - "{bilateral|diffuse} {airspace|alveolar} disease"
    - "{infiltrates|opacities} both lungs"

bilateral-pleural-effusions:
  name: Bilateral pleural effusions
  is_a: [pleural-effusion]
  kind: routine-test
  background: 0.002
  wordings:
    - bilateral costophrenic blunting

black-sputum:
  name: Black sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.0001
  wordings:
    - melanoptysis
    - "{carbonaceous|sooty} sputum"

bloody-pleural-fluid:
  name: Bloody pleural fluid
  is_a: [pleural-effusion]
  kind: invasive
  background: 0.0002
  wordings:
    - "{hemorrhagic|serosanguineous|blood-stained} pleural {fluid|effusion}"
    - "blood from chest {tube|drain}"

bowel-sounds-in-chest:
  name: Bowel sounds in chest
  kind: sign
  background: 0.0001
  wordings:
    - "bowel sounds {hemithorax|thorax}"

brain-metastases:
  name: Multiple brain lesions at the gray-white junction
  is_a: [brain-mass, multiple-brain-lesions]
  kind: costly-test
  background: 0.0003
  wordings:
    - multiple {ring-enhancing|enhancing} {brain|cerebral} lesions
    - "{junction|border|interface} gray white {matter|}"
    - "{several|multiple} {round|enhancing} lesions {gray-white|corticomedullary} junction"

bronchial-dilation:
  name: Dilated bronchi on imaging
  kind: costly-test
  background: 0.0005
  wordings:
    - bronchi larger than {arteries|vessels}
    - bronchiectatic changes
    - lack of bronchial tapering
    - parallel {linear opacities|lines} {lung|bronchi|radiograph}
    - ring shadows
    - signet ring sign
    - tram {tracks|lines}
    - "{airways|bronchi} {fail|failure} taper"
    - "{cylindrical|cystic|varicose} bronchiectasis"
    - "{dilated|ectatic} {bronchi|airways}"

bronchial-wall-thickening:
  name: Bronchial wall thickening
  hpo: HP:0033542
  kind: routine-test
  background: 0.003
  wordings:
    - increased bronchovascular markings
    - mucus plugging
    - peribronchial {cuffing|thickening}
    - thickened {bronchi|airways}

calcified-granuloma:
  name: Calcified lung granuloma
  hpo: HP:6000931
  kind: routine-test
  background: 0.003
  wordings:
    - calcified {granuloma|pulmonary nodule|hilar node|mediastinal nodes}
    - Ghon {complex|focus}
    - Ranke complex

cardiophrenic-cyst:
  name: Cyst at the cardiophrenic angle
  is_a: [mediastinal-cyst]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{mass|lesion|opacity} cardiophrenic angle"
    - "cystic {mass|lesion} adjacent pericardium"

caseating-granulomas:
  name: Caseating granulomas
  is_a: [granulomatous-inflammation, necrotizing-granulomas]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - cheese-like necrosis
    - granulomas central necrosis
    - granulomas {acellular|necrotic|cheesy|amorphous} {cores|centers}
    - Langhans giant cells
    - necrotizing granulomas lymph node
    - "{caseous|caseating} necrosis"
    - "caseous {material|debris|pus}"
    - caseation
    - caseating granulomatous
    - Langhans cells granulomas

cavitating-nodules:
  name: Multiple cavitating lung nodules
  is_a: [multiple-lung-nodules, lung-cavity]
  kind: costly-test
  background: 0.0003
  wordings:
    - cavitary pulmonary nodules
    - feeding vessel sign
    - cavitary nodules
    - septic pulmonary emboli

central-apneas:
  name: Central apneas on a sleep study
  is_a: [abnormal-sleep-study]
  kind: costly-test
  background: 0.0003
  wordings:
    - central apnea index
    - apneas without respiratory effort
    - central respiratory events

central-lung-mass:
  name: Central pulmonary tumor
  is_a: [lung-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "central {lung|bronchial} tumor"
    - central lung mass
    - hilar mass
    - perihilar mass

centrilobular-nodules:
  name: Centrilobular nodules
  is_a: [multiple-lung-nodules]
  kind: costly-test
  background: 0.0008
  wordings:
    - "centrilobular {micronodules|ground-glass nodules}"

chest-dullness:
  name: Dullness to chest percussion
  kind: sign
  background: 0.003
  wordings:
    - decreased resonance
    - dull percussion note
    - dull percussion {lung|base|lobe|chest|hemithorax|lung field}
    - dull {lung base|lower lobe|lower lung field|hemithorax}
    - dullness to percussion
    - dullness {right|left} base
    - stony dull

chest-retractions:
  name: Chest retractions
  hpo: HP:0030864
  is_a: [respiratory-distress]
  kind: sign
  background: 0.003
  wordings:
    - intercostal recession
    - intercostal indrawing
    - subcostal recession
    - subcostal indrawing
    - suprasternal recession
    - suprasternal indrawing
    - sternal retractions
    - sternal recession
    - sternal indrawing
    - chest indrawing
    - intercostal retractions
    - subcostal retractions
    - suprasternal retractions
    - "{ribs|chest} {sucking|pulling|caving} in {breathing|breath}"
    - "{chest|ribs} {sucking|caving} in"
    - "{chest|ribs} {pulling|drawing} in {breathing|each breath}"

chest-wall-deformity:
  name: Pectus deformity
  kind: sign
  background: 0.003
  wordings:
    - pectus {excavatum|carinatum}
    - sunken sternum
    - "{funnel|pigeon|sunken} chest"

chest-wall-mass:
  name: Chest wall mass
  is_a: [mass-lesion]
  kind: sign
  background: 0.0005
  wordings:
    - "chest wall {lump|swelling|tumor}"
    - "{sternal|rib} {mass|swelling}"
    - "{mass|tumor} arising {rib|sternum}"
    - thoracic wall mass

cheyne-stokes:
  name: Cheyne-Stokes respiration
  hpo: HP:0012196
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Cheyne-Stokes
    - crescendo-decrescendo breathing

choking-episode:
  name: Choking episode
  hpo: HP:0030842
  kind: symptom
  background: 0.002
  wordings:
    - choked on
    - sudden choking
    - "choking while playing"
    - choking while eating
    - "{suddenly|started} {choked|choking}"
    - choked peanut
    - choked nut
    - choked toy
    - went down wrong {way|pipe}
    - "{spluttering|gagging|sputtering} {peanuts|nuts|popcorn|grape|toy}"
    - "{inhaled|aspirated} {peanut|nut|bead|seed}"
    - Heimlich

choroidal-tubercles:
  name: Choroidal tubercles
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{yellow|yellowish|gray-white} {lesions|nodules} {choroid|posterior pole}"

chronic-cough:
  name: Chronic cough
  hpo: HP:0034315
  is_a: [cough]
  kind: symptom
  background: 0.015
  wordings:
    - cough months
    - cough year history
    - cough {most|every} {mornings|winter}
    - cough {past|several|many|last} years
    - "{persistent|long-standing|longstanding|lingering|morning|nagging|smoker's} cough"

chylous-fluid:
  name: Milky pleural or ascitic fluid
  kind: invasive
  background: 0.0002
  wordings:
    - "chylous {effusion|ascites|fluid}"
    - milky pleural fluid
    - chylomicrons pleural fluid
    - pleural triglycerides elevated

clubbing:
  name: Digital clubbing
  hpo: HP:0001217
  kind: sign
  background: 0.0015
  wordings:
    - bulbous {fingertips|distal phalanges}
    - clubbed {fingers|nails|digits}
    - clubbing
    - drumstick fingers
    - hypertrophic osteoarthropathy
    - increased nail {curvature|convexity}
    - nail angle {180|obliterated|straightened}
    - Schamroth
    - watch-glass nails
    - "{bulbous|bulb-like|club-shaped} {fingers|digits|ends of fingers}"
    - "{convex|curved|spongy|boggy} {nails|nail beds}"
    - "{curved|rounded} {fingernails|nails} {bulbous|enlarged|downward}"
    - "{enlarged|broadened|widened|rounded} {fingertips|distal phalanges|terminal phalanges}"
    - "{enlargement|swelling|thickening|broadening} {distal phalanges|fingertips} nails"
    - "{loss of|increased|obliterated} {nail bed|nail fold|Lovibond} angle"
    - "{fingertips|nails} {rounded|bulbous|curved downward}"

coarse-crackles:
  name: Coarse crackles
  is_a: [crackles]
  kind: sign
  background: 0.003
  wordings:
    - "{coarse|wet|moist} {rales|crepitations|crackles}"

consolidation-signs:
  name: Signs of lung consolidation
  kind: sign
  background: 0.001
  wordings:
    - bronchophony
    - E-to-A change {auscultation|lung|lobe}
    - egophony
    - enhanced {voice transmission|fremitus}
    - increased {fremitus|tactile fremitus|vocal fremitus|vocal resonance}
    - pectoriloquy
    - vibration chest {speaking|ninety-nine} increased
    - whispered pectoriloquy
    - "{bronchial|tubular} {breath sounds|breathing}"
    - "{ee|E} {heard|sounds} as ay"
    - "{harsh|hollow} tubular sounds"
    - "{increased|enhanced} transmission {voice|spoken|whispered}"
    - "{whispered|spoken} {words|voice|sounds} {louder|clearly}"

copious-sputum:
  name: Copious sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.0008
  wordings:
    - bronchorrhea
    - copious phlegm
    - copious {mucus|mucopurulent|purulent|foul-smelling sputum}
    - large {amounts|volumes} {thick|purulent|yellow|green|foul-smelling} sputum
    - three-layered sputum
    - "{cup|half cup|large quantities} {sputum|phlegm|mucus}"
    - "{large amounts|large volumes|abundant|profuse|voluminous|tablespoons} {sputum|phlegm}"
    - "{cupfuls|mouthfuls|eggcup|loads} {sputum|phlegm}"
    - "{sputum|phlegm} plentiful"

cough:
  name: Cough
  hpo: HP:0012735
  kind: symptom
  background: 0.06
  wordings:
    - hacking

cough-with-swallowing:
  name: Cough with swallowing
  is_a: [cough]
  kind: symptom
  background: 0.001
  wordings:
    - cough after each sip
    - cough during drinking
    - cough during swallowing
    - cough after drinking
    - cough after meals
    - cough after swallowing
    - coughs during drinking
    - coughs during swallowing
    - coughs after drinking
    - coughs after meals
    - coughs after swallowing
    - coughing during drinking
    - coughing during swallowing
    - coughing after drinking
    - coughing after meals
    - coughing after swallowing
    - cough during meals

crackles:
  name: Crackles
  hpo: HP:0030830
  kind: sign
  background: 0.022
  wordings:
    - crepitations
    - crepitus {lung bases|lung fields}
    - creps
    - inspiratory crepitus
    - lung creps
    - rales
    - "{crackling|popping} {lung|auscultation|inspiration}"

crazy-paving:
  name: Crazy-paving pattern
  hpo: HP:0025391
  is_a: [ground-glass-opacities]
  kind: costly-test
  background: 0.0001
  wordings:
    - crazy paving

cyanosis:
  name: Cyanosis
  hpo: HP:0000961
  kind: sign
  background: 0.002
  wordings:
    - cyanotic
    - "{blue|bluish|dusky} {lips|tongue}"
    - "{bluing|blueness} lips"
    - "{central|perioral} cyanosis"
    - "{blue|bluish|purple} fingertips"
    - "{blue|bluish|purple} around mouth"
    - purple lips
    - "{turned|went|gone} blue"
    - "{lips|skin|face} {turn|turns|turning} {blue|bluish}"
    - bluish discoloration {lips|skin|face}

daytime-sleepiness:
  name: Daytime sleepiness
  kind: symptom
  background: 0.012
  wordings:
    - daytime {somnolence|drowsiness|naps|fatigue|tiredness}
    - dozed off
    - excessive sleepiness
    - frequent naps
    - frequently falls asleep
    - high Epworth score
    - naps {often|frequently}
    - struggles staying awake
    - tired {all day|throughout day|during day}
    - "{falls asleep|fell asleep|dozes|nodding off} {driving|work|meetings|day|wheel|television|desk}"
    - "{falls|fell} asleep {class|lectures|reading|traffic light|conversation|easily}"
    - "{falls|fell} asleep {TV|while watching|while reading|while talking|inappropriate}"
    - "{hard|difficult|unable} {stay|keep} awake"
    - "{nods|drifts} off {work|driving|meetings|wheel|lights}"
    - "{sleepy|drowsy|naps} during day"
    - nodding off
    - sleepy all day

decreased-breath-sounds:
  name: Decreased breath sounds
  hpo: HP:4000214
  kind: sign
  background: 0.016
  wordings:
    - decreased lung sounds
    - silent chest
    - "{decreased|poor} air {entry|movement}"
    - "{distant|quiet|faint|absent} {breath|lung} sounds"
    - quiet chest
    - decreased BS at base
    - "{distant|quiet} breath sounds"
    - "{poor|diminished|reduced} air {movement|exchange}"
    - lungs diminished bases

decreased-fremitus:
  name: Decreased tactile fremitus
  kind: sign
  background: 0.001
  wordings:
    - "{decreased|absent} {fremitus|vocal fremitus|vocal resonance}"

dependent-segment-opacity:
  name: Opacity in a dependent lung segment
  kind: routine-test
  background: {rate: 0.0002826166659951556, basis: derived}
  wordings:
    - posterior segment upper lobe
    - superior segment lower lobe

diaphragm-fenestrations:
  name: Holes or implants on the diaphragm
  kind: invasive
  background: 0.0001
  wordings:
    - "diaphragmatic {fenestrations|implants|nodules|pores}"

dilated-pulmonary-artery:
  name: Wide pulmonary trunk
  is_a: [pulmonary-hypertension]
  kind: costly-test
  background: 0.001
  wordings:
    - "enlarged main pulmonary artery"
    - "enlarged main pulmonary trunk"
    - "enlarged pulmonary trunk"
    - "prominent main pulmonary artery"
    - "prominent main pulmonary trunk"
    - "prominent pulmonary artery"
    - "prominent pulmonary trunk"
    - enlarged pulmonary artery
    - dilated pulmonary arteries

dry-cough:
  name: Dry cough
  hpo: HP:0031246
  is_a: [cough]
  kind: symptom
  background: 0.02
  wordings:
    - cough without {sputum|phlegm}
    - "{nonproductive|unproductive|hacking|irritating|tickly} cough"

dyspnea:
  name: Dyspnea
  hpo: HP:0002094
  kind: symptom
  background: 0.06
  wordings:
    - air hunger
    - breathless
    - breathlessness
    - dyspneic
    - gasping for {air|breath}
    - gets puffed
    - huffing and puffing
    - not getting enough air
    - shortness of breath
    - unable to breathe
    - "{difficulty|hard|struggling} breathing"
    - "{feels|sensation} {suffocating|smothered}"
    - "{gets|easily|feels|becomes} winded"
    - "{out of|catch} breath"
    - "{respiratory|breathing} {difficulty|discomfort|problems}"
    - "{unable|difficulty} get {air|enough air|deep breath}"
    - fighting to breathe
    - gasping
    - puffing and panting
    - suffocating
    - "{hard|unable} to catch breath"
    - short of air
    - labored breathing complains
    - "{cannot|could not} get {breath|her air|his air}"
    - "{unable|hard} get full breath"
    - short-winded

dyspnea-at-rest:
  name: Dyspnea at rest
  hpo: HP:0033710
  is_a: [dyspnea]
  kind: symptom
  background: 0.005
  wordings:
    - resting dyspnea
    - "{shortness of breath|breathless} at rest"

eggshell-calcification:
  name: Eggshell calcification of hilar nodes
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - calcified rim nodes
    - "{eggshell|egg-shell} calcification"
    - "{rim|peripheral} calcification hilar"
    - "{rim|ring|peripheral|shell} calcification {lymph nodes|nodes}"

elevated-hemidiaphragm:
  name: High-riding hemidiaphragm
  hpo: HP:6000008
  kind: routine-test
  background: 0.002
  wordings:
    - "{raised|elevated|paralyzed} diaphragm"
    - phrenic nerve palsy
    - elevated hemidiaphragm

emphysema-on-imaging:
  name: Emphysematous changes on imaging
  kind: costly-test
  background: 0.003
  wordings:
    - bullous {changes|disease}
    - decreased {vascular|lung} markings
    - emphysematous {changes|bullae|lungs}
    - "{centrilobular|centriacinar|bullous|paraseptal} emphysema"
    - "{destruction|loss} alveolar {walls|septa}"
    - "{diffuse|radiograph|CT} emphysema"
    - "{lung|apical|subpleural} {bullae|blebs}"

endobronchial-lesion:
  name: Endobronchial lesion
  is_a: [mass-lesion]
  kind: invasive
  background: 0.0003
  wordings:
    - endobronchial growth
    - endobronchial polyp
    - "{mass|tumor} {obstructing|occluding} bronchus"
    - endobronchial mass
    - endobronchial tumor
    - "{mass|tumor|growth|polypoid lesion} {main bronchus|bronchus intermedius|trachea|bronchial lumen}"
    - "endotracheal {mass|tumor}"
    - "bronchoscopy {mass|tumor|growth}"

episodic-dyspnea:
  name: Episodic dyspnea
  is_a: [dyspnea]
  kind: symptom
  background: 0.004
  wordings:
    - episodic {shortness of breath|breathlessness|wheezing|chest tightness}
    - "{episodes|attacks|bouts} wheezing"
    - "{episodes|attacks|intermittent|recurrent|bouts} {dyspnea|shortness of breath|breathlessness|difficulty breathing}"

exertional-desaturation:
  name: Oxygen desaturation on exertion
  hpo: HP:0030874
  kind: sign
  background: 0.002
  wordings:
    - exercise-induced hypoxemia
    - "{desaturation|saturation drops|saturation falls} {walking|exercise|exertion|ambulation}"

exertional-dyspnea:
  name: Dyspnea on exertion
  is_a: [dyspnea, exertional-symptoms]
  kind: symptom
  background: 0.025
  wordings:
    - puffed walking
    - puffed stairs
    - puffed uphill
    - stop to catch breath
    - "{short of breath|breathless|dyspnea} household chores"
    - "{shortness of breath|breathless|dyspnea|winded|out of breath|difficulty breathing} {exertion|exercise|activity|walking|climbing|stairs|effort|running}"
    - "{shortness of breath|breathless|dyspnea|winded|out of breath|difficulty breathing} {playing|sports|gym|housework|blocks|uphill|jogging|gardening|daily activities|minimal activity}"
    - shortness of breath hills
    - breathless hills
    - "{shortness of breath|dyspnea} {upstairs|minimal activities|simple activities|mild effort}"
    - "{winded|puffed|out of breath} {mailbox|hills|dressing|showering|shopping}"
    - "stop for breath {walking|stairs}"
    - "{breathless|short of breath} {dressing|showering|carrying groceries}"

exudative-effusion:
  name: Exudative pleural effusion
  hpo: HP:0011921
  is_a: [pleural-effusion]
  kind: invasive
  background: 0.0006
  wordings:
    - empyema thoracentesis
    - exudative {effusion|pleural fluid}
    - malignancy pleural fluid
    - "{parapneumonic|loculated|bloody pleural|malignant pleural} effusion"
    - pleural adenosine deaminase

feeding-vessel-nodules:
  name: Peripheral lung nodules with a feeding vessel
  is_a: [multiple-lung-nodules]
  kind: costly-test
  background: 0.0001
  wordings:
    - peripheral nodules cavitation

fixed-obstruction:
  name: Airflow obstruction that does not reverse
  hpo: HP:0033541
  is_a: [obstructive-spirometry]
  kind: routine-test
  background: 0.001
  wordings:
    - "{incomplete|partial|minimal|poor} reversibility"
    - "{irreversible|fixed|nonreversible} {airflow|airway} obstruction"
    - "{no|minimal|little|poor} {response|improvement|reversibility|change} {bronchodilator|albuterol}"
    - "{unchanged|persists} after {bronchodilator|albuterol}"

flash-pulmonary-edema:
  name: Flash pulmonary edema
  is_a: [pulmonary-edema]
  kind: history
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{recurrent|sudden} pulmonary edema"

flattened-flow-volume-loop:
  name: Flattened flow volume loop
  kind: costly-test
  background: 0.0003
  wordings:
    - "{flattened|flattening|plateau} {inspiratory|flow-volume} {loop|limb|curve}"
    - fixed upper airway obstruction

focal-crackles:
  name: Focal crackles
  is_a: [crackles]
  kind: sign
  background: 0.003
  wordings:
    - "{crackles|rales} {apex|upper lobe|one side|infrascapular}"
    - "{crackles|rales} {right|left} {lower lobe|base|lung|middle lobe|upper lobe}"
    - "{right|left|localized|unilateral} {crackles|rales|crepitations}"

foul-sputum:
  name: Foul-smelling sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.0003
  wordings:
    - coughs {foul|putrid|malodorous|fetid} {material|mucus|secretions|pus}
    - sputum {smells|tastes} {terrible|bad|foul|rotten}
    - "{foul|bad} {odor|taste} sputum"
    - "{foul|putrid|fetid|malodorous|bad-smelling|bad-tasting|offensive} {sputum|phlegm|expectoration}"
    - "{rotten|rancid|stinking|smelly} {sputum|phlegm}"
    - "{sputum|phlegm} {stinks|reeks}"
    - "cough smells like {sewage|rotten meat}"

free-flowing-effusion:
  name: Free-flowing pleural effusion
  is_a: [pleural-effusion]
  kind: costly-test
  background: 0.001
  wordings:
    - layering effusion
    - anechoic pleural fluid

frothy-sputum:
  name: Frothy or pink sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.0003
  wordings:
    - frothy {secretions|fluid} {mouth|airway}
    - pink frothy sputum
    - pink {foam|froth}
    - "{frothy|foamy|pink} {sputum|phlegm}"

ground-glass-opacities:
  name: Ground-glass opacities
  is_a: [lung-parenchymal-abnormality]
  hpo: HP:0025179
  kind: costly-test
  background: 0.002
  wordings:
    - ground-glass {infiltrates|attenuation|changes|lung}
    - GGO
    - GGOs
    - "ground-glass {shadows|haziness|densities|pattern lung}"

hemoptysis:
  name: Hemoptysis
  hpo: HP:0002105
  kind: symptom
  background: 0.002
  wordings:
    - phlegm specks of blood
    - blood on {tissue|handkerchief} cough
    - cough productive of blood
    - coughed up clots
    - coughing {up|} blood
    - expectorating blood
    - spitting up blood
    - "{bloody|blood-tinged|blood-streaked|blood-stained} {sputum|phlegm|cough}"
    - "{brings|brought} up blood cough"
    - "{red-tinged|red-stained} {sputum|phlegm|mucus}"
    - "{red|crimson|bloody} {streaks|flecks|specks} {sputum|phlegm|mucus}"
    - "{sputum|phlegm|mucus} {streaked|tinged|mixed|flecked} blood"
    - "{streaks|specks|flecks} of blood {cough|sputum|mucus}"
    - fleck of blood phlegm
    - spot of blood phlegm
    - spot of blood sputum
    - streak of blood phlegm
    - rusty thread in sputum
    - sputum with blood
    - spat blood after coughing

high-aa-gradient:
  name: Increased alveolar-arterial gradient
  kind: routine-test
  background: 0.003
  measured:
    aa-gradient: {from: 30}
  wordings:
    - "{increased|widened} {A-a|alveolar-arterial} gradient"

high-adenosine-deaminase:
  name: High adenosine deaminase in an effusion
  kind: invasive
  background: 0.0002
  wordings:
    - elevated ADA
    - raised ADA
    - raised adenosine deaminase
    - high ADA
    - high adenosine deaminase

high-exhaled-nitric-oxide:
  name: High fraction of exhaled nitric oxide
  kind: costly-test
  background: 0.002
  wordings:
    - high FeNO
    - exhaled nitric oxide elevated

high-lavage-cd4-ratio:
  name: High CD4/CD8 ratio in lavage fluid
  kind: invasive
  background: {rate: 0.00020266338522164073, basis: derived}
  wordings:
    - elevated {CD4/CD8|CD4:CD8} ratio

high-pthrp:
  name: Raised parathyroid hormone-related peptide
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  measured:
    pthrp: {from: 4.3}
  wordings:
    - elevated {parathyroid hormone-related|PTH-related} {peptide|protein}
    - humoral hypercalcemia
    - PTHrP

hilar-lymphadenopathy:
  name: Hilar or mediastinal lymphadenopathy
  kind: routine-test
  background: 0.001
  wordings:
    - enlarged {hilar|mediastinal} {lymph nodes|nodes}
    - hilar {enlargement|fullness|prominence}
    - "{enlarged|prominent} {hilum|hila}"
    - "{hilar|mediastinal|paratracheal|subcarinal} {lymphadenopathy|adenopathy}"
    - "{hilar|mediastinal} {lymph nodes|nodes}"

honeycombing:
  name: Honeycombing
  hpo: HP:0025175
  is_a: [interstitial-opacities]
  kind: costly-test
  background: {rate: 0.00014095787148249255, basis: derived}
  wordings:
    - cystic {air spaces|spaces} {subpleural|bases|periphery}
    - fibroblastic foci
    - honeycomb {lung|pattern|appearance|changes}
    - subpleural {cysts|cystic}
    - usual interstitial pneumonia
    - "{clustered|stacked} cystic {air spaces|airspaces}"

hyaline-membranes:
  name: Alveolar hyaline membranes
  kind: invasive
  background: {rate: 0.000125220508582019, basis: derived}
  wordings:
    - diffuse alveolar damage
    - hyaline membranes

hyperresonance:
  name: Hyperresonance to percussion
  kind: sign
  background: 0.0008
  wordings:
    - hyper-resonance
    - hyper-resonant
    - hyperresonance
    - hyperresonant
    - percussion {tympanitic|tympanic} {lung|chest|hemithorax}
    - tympanitic {chest|hemithorax}
    - "{chest|hemithorax|lung} {hollow|drum-like} percussion"
    - "{increased resonance|tympanic|tympany|drum-like} {chest|lung|hemithorax}"
    - "{increased|exaggerated} resonance percussion"

hyperventilation:
  name: Hyperventilation
  hpo: HP:0002883
  kind: sign
  background: 0.003
  wordings:
    - hyperventilating
    - overbreathing

increased-lung-volumes:
  name: Increased lung volumes
  kind: routine-test
  background: 0.001
  measured:
    total-lung-capacity: {from: 121}
  wordings:
    - increased {total lung capacity|TLC|residual volume lung|functional residual capacity}

inspiratory-whoop:
  name: Inspiratory whoop
  kind: symptom
  background: 0.0002
  wordings:
    - whooping
    - whoop after coughing
    - "{coughing|cough} fits ending with gasp"
    - gasps for air after coughing
    - whooping sound
    - loud gasp {cough|coughing}
    - followed loud gasp
    - "{crowing|high-pitched} gasp after {cough|fit|bout}"

interstitial-opacities:
  name: Interstitial lung opacities
  is_a: [lung-parenchymal-abnormality]
  hpo: HP:0006530
  kind: routine-test
  background: 0.002
  wordings:
    - fibrotic changes lung
    - interstitial fibrosis lung
    - interstitial lung disease
    - interstitial {thickening|pneumonia|shadowing}
    - pulmonary fibrosis
    - reticulonodular
    - "{linear|irregular linear} opacities {lower lobes|bases|lower lung}"
    - "{lung|CT|radiograph} reticulation"
    - "{reticular|reticulonodular|interstitial} {opacities|infiltrates|markings|pattern|changes}"

intracavitary-ball:
  name: Mass within a lung cavity
  is_a: [lung-cavity]
  kind: costly-test
  background: 0.0001
  wordings:
    - fungus ball
    - fungal ball
    - air crescent
    - Monod sign
    - intracavitary mass

known-cystic-fibrosis:
  name: Cystic fibrosis
  kind: history
  background: 0.0004
  wordings:
    - elevated sweat test
    - positive sweat chloride

kussmaul-respiration:
  name: Kussmaul respirations
  kind: sign
  background: 0.0003
  wordings:
    - deep {rapid|labored|sighing|fast} {breathing|respirations}
    - hyperpnea
    - Kussmaul breathing
    - long, deep breaths
    - respirations min and deep

large-neck:
  name: Large neck circumference
  kind: sign
  background: 0.006
  wordings:
    - increased neck {circumference|size}
    - neck circumference {17|18|19|20} inches
    - neck circumference {43|44|45|46|47|48|49|50|52} cm
    - "{thick|wide|short thick} neck"

lavage-eosinophilia:
  name: Lavage eosinophilia
  kind: invasive
  background: 0.0002
  wordings:
    - "{BAL|bronchoalveolar|lavage} eosinophils"
    - BAL eosinophilia

lavage-lymphocytosis:
  name: Lymphocyte-rich lavage fluid
  kind: invasive
  background: 0.0002
  wordings:
    - "{BAL|bronchoalveolar} lymphocytosis"
    - "lymphocyte-predominant {BAL|lavage}"
    - lavage lymphocytosis
    - "{lavage|BAL|BALF} lymphocytic predominance"

left-pleural-effusion:
  name: Left pleural effusion
  is_a: [pleural-effusion]
  kind: routine-test
  background: 0.0015
  wordings:
    - left hydropneumothorax
    - left-sided pleural effusion

lipid-laden-macrophages:
  name: Lipid-laden alveolar macrophages
  kind: invasive
  background: 0.0002
  wordings:
    - oil red O macrophages
    - foamy alveolar macrophages
    - "alveolar spaces {foamy|lipid-laden} {macrophages|histiocytes}"
    - "lipid-laden macrophages {lavage|BAL|sputum}"
    - lipid vacuoles alveolar

lobar-consolidation:
  name: Lobar opacity or consolidation
  is_a: [pulmonary-infiltrate]
  kind: routine-test
  background: 0.002
  wordings:
    - air bronchograms
    - consolidation
    - lingular {infiltrate|opacity}
    - lobar {pneumonia|opacification}
    - lung consolidation
    - opacification {lower|middle|upper} lobe
    - opacification {right|left} {lower|middle|upper} lobe
    - "{dense|homogeneous|focal|segmental} {opacity|opacification|infiltrate} {lobe|lung}"
    - "{left|right} {base|basilar} {infiltrate|opacity}"
    - "{lower|middle} lobe {infiltrate|consolidation}"
    - "{right|left} {lower|middle} lobe opacity"

localized-wheeze:
  name: Localized wheeze
  is_a: [wheezing]
  kind: sign
  background: 0.0004
  wordings:
    - "{focal|unilateral|monophonic|fixed} wheeze"

loculated-effusion:
  name: Loculated pleural effusion
  is_a: [pleural-effusion]
  kind: costly-test
  background: 0.0005
  wordings:
    - "{septated|multiloculated} pleural {effusion|fluid|collection}"
    - split pleura sign

low-dlco:
  name: Reduced diffusing capacity
  hpo: HP:0045051
  kind: routine-test
  background: 0.002
  measured:
    dlco: {below: 75}
  wordings:
    - "{decreased|impaired} {DLCO|diffusion capacity|transfer factor}"
    - reduced gas diffusion
    - reduced gas transfer
    - impaired gas diffusion
    - impaired diffusing capacity
    - impaired gas transfer
    - "restrictive {reduced|impaired} diffusion"

low-nasal-nitric-oxide:
  name: Low nasal nitric oxide
  kind: costly-test
  background: 0.0001
  wordings:
    - "nasal {nitric oxide|NO} {reduced|decreased}"

lung-carcinoma-histology:
  name: Carcinoma on lung biopsy or cytology
  is_a: [carcinoma-histology]
  kind: invasive
  background: {rate: 0.0002144681657986017, basis: derived}
  wordings:
    - biopsy small cell carcinoma
    - Kulchitsky cells
    - malignant cells {sputum|pleural|bronchial}
    - small {round|dark} blue cells {lung|bronchial|chromogranin}
    - "{lepidic|bronchioloalveolar} {growth|pattern|carcinoma}"
    - "{lung|bronchial|bronchoscopy} {adenocarcinoma|squamous cell carcinoma}"
    - "{oat cell|bronchogenic} carcinoma"
    - "{small cell|non-small cell} lung carcinoma"
    - non-small cell carcinoma on biopsy
    - non-small cell cancer on biopsy

lung-cavity:
  name: Cavitary lung lesion
  is_a: [lung-parenchymal-abnormality]
  kind: routine-test
  background: 0.0003
  wordings:
    - cavitary
    - "cavitary {lesion|mass|infiltrate|opacity}"
    - cavitation
    - nodules with cavity
    - "{central|areas|infiltrate|consolidation} cavitation"
    - "{infiltrate|opacity|consolidation} with cavity"
    - "{lung|lobe|thick-walled} cavity"
    - "cavitated {nodule|mass|lesion}"

lung-cavity-air-fluid-level:
  name: Lung cavity with an air-fluid level
  is_a: [lung-cavity]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{cavity|cavitary|lobe|lung} air-fluid level"
    - "{round|circular|thick-walled} {lesion|opacity} air-fluid level"

lung-cysts:
  name: Thin-walled lung cysts
  is_a: [lung-parenchymal-abnormality]
  hpo: HP:0032445
  kind: costly-test
  background: 0.0003
  wordings:
    - "{pulmonary|lung} cysts"
    - "cystic lung {disease|lesions|changes}"
    - pneumatoceles
    - "thin-walled cysts {lobe|chest CT}"

lung-granulomas:
  name: Granulomas on lung biopsy or imaging
  kind: costly-test
  background: 0.0008
  wordings:
    - granulomas {lung|bronchial|transbronchial}

lung-halo-sign:
  name: Lung nodule with a ground-glass halo
  is_a: [lung-parenchymal-abnormality]
  kind: costly-test
  background: 0.0003
  wordings:
    - "nodules {surrounding|surrounded} ground-glass"
    - "{CT|nodule} halo sign"

lung-hyperinflation:
  name: Hyperinflated lungs
  kind: routine-test
  background: 0.003
  wordings:
    - air trapping
    - flattened {diaphragm|hemidiaphragms}
    - hyperexpanded chest
    - hyperinflation
    - increased lung lucency
    - increased retrosternal {air|airspace}
    - narrow {elongated|vertical} heart
    - widened intercostal spaces
    - "{depressed|low-lying} diaphragms"
    - "{hyperinflated|overinflated|hyperaerated} lung fields"
    - "{hyperlucent|hyperexpanded} lungs"
    - flattened diaphragms
    - hyperexpanded lungs
    - "{emphysematous|COPD} changes {x-ray|chest}"

lung-mass:
  name: Lung mass
  is_a: [mass-lesion, lung-parenchymal-abnormality]
  hpo: HP:0033821
  kind: routine-test
  background: 0.0004
  wordings:
    - mass {hilum|bronchus|mainstem}
    - mass {upper|lower|middle} lobe
    - Pancoast
    - "spiculated {nodule|lesion|opacity}"
    - x-ray {apical|central} mass
    - central lung lesion
    - "peripheral lung {mass|lesion}"
    - apical lung lesion
    - "{pulmonary|bronchial} {mass|tumor}"
    - perihilar tumor
    - hilar tumor
    - "{rib|chest wall} {destruction|invasion} {apex|apical|lung}"
    - "irregular {mass|nodule} {lobe|lung}"
    - "{mass|tumor} {lingula|lung parenchyma}"
    - lung space-occupying lesion
    - "mass-like {opacity|consolidation}"

lung-metastases:
  name: Metastatic lung deposits
  is_a: [multiple-lung-nodules, distant-metastases]
  kind: costly-test
  background: 0.0008
  wordings:
    - pulmonary metastasis
    - pulmonary mets
    - lung metastasis
    - lung mets
    - cannonball nodules
    - cannonball lesions

lung-nodule:
  name: Lung nodule
  is_a: [lung-parenchymal-abnormality]
  kind: routine-test
  background: 0.004
  wordings:
    - coin lesion
    - nodular {opacity|density}
    - nodule {lower|middle} lobe
    - solitary nodule lobe

lung-parenchymal-abnormality:
  name: Lung parenchymal abnormality on imaging
  kind: routine-test
  background: 0.08
  wordings:
    - "{multiple|bilateral|parenchymal} lung lesions"

lymphocytic-effusion:
  name: Lymphocytic effusion
  kind: invasive
  background: 0.0005
  wordings:
    - "lymphocytic {exudate|pleural fluid|ascites}"
    - "lymphocyte-predominant {effusion|exudate}"

malignant-effusion-cytology:
  name: Malignant cells in an effusion
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0002
  wordings:
    - malignant cells ascitic fluid
    - malignant cells peritoneal fluid
    - malignant cells pericardial fluid
    - atypical cells pleural fluid
    - atypical cells ascitic fluid
    - atypical cells peritoneal fluid
    - atypical cells pericardial fluid
    - tumor cells pleural fluid
    - tumor cells ascitic fluid
    - tumor cells peritoneal fluid
    - tumor cells pericardial fluid
    - adenocarcinoma cells pleural fluid
    - adenocarcinoma cells ascitic fluid
    - adenocarcinoma cells peritoneal fluid
    - adenocarcinoma cells pericardial fluid
    - "{pleural|ascitic} cytology positive"
    - malignant cells pleural fluid

massive-hemoptysis:
  name: Massive hemoptysis
  is_a: [hemoptysis]
  kind: symptom
  background: 0.0002
  wordings:
    - "{life-threatening|large-volume} hemoptysis"
    - coughing cups of blood

massive-pleural-effusion:
  name: Massive pleural effusion
  is_a: [pleural-effusion]
  kind: costly-test
  background: 0.0005
  wordings:
    - large pleural effusion
    - whiteout hemithorax
    - "{complete|total|entire} opacification hemithorax"

mediastinal-cyst:
  name: Mediastinal cyst
  is_a: [mediastinal-mass, cystic-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{subcarinal|paratracheal} cystic {mass|lesion}"
    - "cystic {mass|lesion} mediastinum"

mediastinal-fluid-collection:
  name: Mediastinal fluid collection
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "mediastinal abscess"
    - "mediastinal fat stranding"
    - retrosternal collection
    - sternal dehiscence

mediastinal-mass:
  name: Mediastinal mass
  is_a: [mass-lesion]
  hpo: HP:0033823
  kind: routine-test
  background: 0.0003
  wordings:
    - bulky mediastinal disease
    - mass mediastinum
    - mediastinal {tumor|bulk}
    - "mediastinal {lesion|space-occupying}"

migratory-infiltrates:
  name: Migratory pulmonary infiltrates
  is_a: [pulmonary-infiltrate]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{transient|fleeting|migratory|migrating} {infiltrates|opacities}"

miliary-pattern:
  name: Miliary lung pattern
  is_a: [lung-parenchymal-abnormality]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - millet seed
    - "{diffuse|innumerable} micronodules"
    - innumerable tiny nodules
    - "miliary {pattern|nodules|opacities|shadowing|mottling|infiltrates|nodularity}"

milky-lavage:
  name: Milky PAS-positive lavage fluid
  kind: invasive
  background: 0.0001
  wordings:
    - "milky {BAL|lavage|bronchoalveolar}"
    - "PAS-positive {proteinaceous|alveolar|lipoproteinaceous} material"
    - "{granular|amorphous} eosinophilic material {alveolar|alveoli}"
    - "proteinaceous material {alveoli|alveolar spaces}"
    - "{opaque|opalescent} lavage"

mismatched-perfusion-defects:
  name: Mismatched defects on a lung perfusion scan
  kind: costly-test
  background: 0.0003
  wordings:
    - segmental perfusion defects
    - "pulmonary artery {webs|bands}"

mosaic-attenuation:
  name: Mosaic attenuation
  is_a: [lung-parenchymal-abnormality]
  kind: costly-test
  background: 0.001
  wordings:
    - "mosaic {perfusion|pattern lung}"
    - expiratory air trapping
    - headcheese sign

mucoid-impaction:
  name: Mucoid impaction
  kind: costly-test
  background: 0.0003
  wordings:
    - high-attenuation mucus
    - central bronchiectasis
    - bronchocele
    - "finger-in-glove {sign|opacity}"

mucoid-sputum:
  name: Mucoid sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.006
  wordings:
    - "{white|clear|whitish|gray} {sputum|phlegm}"

mucus-plug-expectoration:
  name: Coughing up mucus plugs
  is_a: [productive-cough]
  kind: symptom
  background: 0.0002
  wordings:
    - "brown {mucus |}plugs"
    - bronchial casts
    - "expectorated {plugs|casts}"

multicystic-lung-lesion:
  name: Multicystic lesion of one lobe
  is_a: [lung-cysts]
  kind: costly-test
  background: 0.0001
  wordings:
    - "multicystic {lung|pulmonary} {lesion|mass}"
    - echogenic fetal lung mass

multiple-lung-nodules:
  name: Multiple lung nodules
  is_a: [lung-nodule]
  kind: routine-test
  background: 0.0008
  wordings:
    - cannonball metastases
    - "{bilateral|numerous|scattered} pulmonary nodules"
    - "{film|x-ray} {several|multiple|numerous} nodules"
    - "{multiple|small|bilateral} {nodular|rounded} opacities"
    - "{numerous|multiple|several|many} nodules {lobes|lungs}"
    - diffuse lung nodules
    - randomly distributed lung nodules

nocturnal-cough:
  name: Nocturnal cough
  is_a: [cough]
  kind: symptom
  background: 0.007
  wordings:
    - cough {at night|night-time|wakes|lying down}
    - cough {early morning|bedtime|keeps awake|sleep}
    - "coughs {small hours|through the night}"
    - "cough {disturbs|interrupts} sleep"
    - up all night coughing

noncaseating-granulomas:
  name: Noncaseating granulomas
  hpo: HP:0033805
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - granulomas without {necrosis|caseation}
    - "{asteroid|Schaumann} bodies"
    - non-necrotizing granulomas
    - "{naked|sarcoid-like|sarcoidal} granulomas"
    - "{noncaseating|non-necrotizing|noncaseous} granulomatous"

nonresolving-pneumonia:
  name: Non-resolving pneumonia
  kind: history
  background: 0.0005
  wordings:
    - pneumonia same {lobe|location}
    - recurrent pneumonia {lobe|same}
    - "{cough|pneumonia|infiltrate} {despite|unresponsive} antibiotics"
    - "{opacity|consolidation|infiltrate} {persists|unchanged|not resolved}"
    - "{postobstructive|persistent|unresolved} pneumonia"
    - "pneumonia {not cleared|keeps coming back|will not clear}"

obstructive-spirometry:
  name: Obstructive pattern on spirometry
  kind: routine-test
  background: 0.004
  measured:
    fev1-fvc: {below: 70}
  wordings:
    - decreased {FEV1/FVC|FEV1:FVC|FEV1 FVC ratio|FEV1|peak flow|peak expiratory flow}
    - obstructive {pattern|defect|ventilatory defect|spirometry}
    - scooped flow-volume
    - "{airflow|air flow} {obstruction|limitation}"

overinflated-lobe:
  name: Overinflated lobe
  is_a: [unilateral-hyperlucent-lung]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{hyperinflated|overinflated|emphysematous} {upper|middle} lobe"
    - lobar hyperinflation

paroxysmal-cough:
  name: Paroxysmal cough
  is_a: [cough]
  kind: symptom
  background: 0.003
  wordings:
    - coughing paroxysms
    - coughing bouts
    - violent coughing attacks
    - coughing fits
    - coughing spells
    - cough comes in {bouts|fits|attacks}
    - "{attacks|spasms} of coughing"

peripheral-consolidation:
  name: Peripheral consolidation
  is_a: [pulmonary-infiltrate]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{subpleural|peripheral} {consolidations|infiltrates}"
    - photographic negative pulmonary edema

persistent-air-leak:
  name: Persistent air leak
  kind: sign
  background: 0.0002
  wordings:
    - "{continuous|prolonged} air leak"
    - bronchial stump dehiscence
    - "communication bronchus pleural {space|cavity}"

pleural-effusion:
  name: Pleural effusion
  hpo: HP:0002202
  kind: routine-test
  background: 0.005
  wordings:
    - blunting {right|left} costophrenic angle
    - fluid {pleural space|around lung}
    - hydrothorax
    - meniscus sign
    - pleural fluid
    - "{blunting|obliteration|obscured} costophrenic {angle|recess|sulcus}"
    - "{blunting|obliteration} costophrenic"
    - "{blunting|blunted} costophrenic"

pleural-plaques:
  name: Pleural plaques
  hpo: HP:0033398
  is_a: [pleural-thickening]
  kind: routine-test
  background: {rate: 0.00022841999678174902, basis: derived}
  wordings:
    - calcified pleura
    - "{calcified|ivory} plaques {pleura|diaphragm|lung}"
    - "{pleural|diaphragmatic} {calcification|plaques}"
    - "{supradiaphragmatic|parietal pleura} {plaques|calcifications}"

pleural-rub:
  name: Pleural friction rub
  hpo: HP:0032000
  kind: sign
  background: 0.0004
  wordings:
    - pleural rub

pleural-thickening:
  name: Thick or nodular pleura
  hpo: HP:0031944
  kind: costly-test
  background: 0.001
  wordings:
    - "pleural {nodules|nodularity|mass|rind}"
    - pleural-based mass
    - pleural thickening
    - "pleural {tumor|lesion|implants}"
    - "{thickened|nodular} pleura"

pneumomediastinum:
  name: Pneumomediastinum
  hpo: HP:0025421
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - air in mediastinum
    - free {air|gas} mediastinum
    - mediastinal {air|emphysema|gas}
    - "{air|lucency} {outlining|around} {heart|aorta|esophagus}"
    - pneumopericardium
    - Macklin effect
    - continuous diaphragm sign

pneumothorax-on-imaging:
  name: Pneumothorax on imaging
  hpo: HP:0002107
  kind: routine-test
  background: 0.0002
  wordings:
    - air in pleural space
    - collapsed lung
    - deep sulcus sign
    - pneumothorax
    - visible lung edge
    - "{absent|no} {lung markings|lung sliding}"
    - "{lucent|hyperlucent|radiolucent} hemithorax"
    - "{no|without|absent} {peripheral|vascular} markings"
    - "{visceral|visible} pleural line"
    - hydropneumothorax
    - lung collapse pleural air

popcorn-calcification:
  name: Popcorn calcification
  kind: costly-test
  background: 0.0001
  wordings:
    - popcorn-like calcification
    - lung nodule containing fat

post-tussive-vomiting:
  name: Vomiting after coughing
  hpo: HP:0034783
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - "posttussive {emesis|vomiting}"
    - coughs until vomits
    - "coughs until {vomits|vomiting|throws up}"
    - "{throws up|vomits} after coughing fits"

posterior-mediastinal-mass:
  name: Posterior mediastinal mass
  hpo: HP:0033829
  is_a: [mediastinal-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{paravertebral|paraspinal} {mass|tumor}"
    - "posterior mediastinum {mass|tumor}"

postextubation-obstruction:
  name: Airway obstruction on extubation
  kind: history
  background: 0.0002
  wordings:
    - "laryngospasm {after|following} extubation"
    - "{biting|bit} endotracheal tube"
    - "postextubation {laryngospasm|stridor}"

productive-cough:
  name: Productive cough
  hpo: HP:0031245
  is_a: [cough]
  kind: symptom
  background: 0.02
  wordings:
    - cough productive
    - expectoration
    - phlegm
    - sputum production
    - "{cough|coughing up|brings up|produces} {sputum|phlegm|mucus}"
    - "{expectorates|coughs up|bringing up} {sputum|mucus|secretions}"
    - "{wet|moist|loose} cough"
    - coughing up {gunk|stuff}
    - bringing up {gunk|stuff}
    - hacking up {mucus|gunk|stuff|sputum}
    - "{chesty|rattly} cough"

progressive-dyspnea:
  name: Progressive dyspnea
  is_a: [dyspnea]
  kind: symptom
  background: 0.012
  wordings:
    - more breathless than usual
    - "{progressive|worsening|increasing|gradual} {dyspnea|shortness of breath|breathlessness|difficulty breathing}"

progressive-massive-fibrosis:
  name: Coalescent fibrotic lung masses
  hpo: HP:0033706
  kind: costly-test
  background: 0.0001
  wordings:
    - "conglomerate {masses|opacities}"
    - coal macules
    - progressive massive fibrosis

prolonged-expiration:
  name: Prolonged expiration
  kind: sign
  background: 0.002
  wordings:
    - "{prolonged|long} {expiratory phase|exhalation|expiratory time}"
    - "{prolonged|increased} expiratory {phase|time}"

pulmonary-artery-filling-defect:
  name: Pulmonary artery filling defect
  kind: costly-test
  background: {rate: 0.00023819495516213477, basis: derived}
  wordings:
    - mismatched perfusion defect
    - "{CT angiography|CTPA|CTA} filling defect"
    - "{saddle|segmental|subsegmental} embolus"
    - "{thrombus|clot|embolus|filling defect} {pulmonary artery|pulmonary trunk}"
    - "{V/Q|ventilation-perfusion} scan {mismatch|high probability}"
    - "{CTPA|CT|angiography} pulmonary {emboli|thromboembolism}"
    - "{lobar|bilateral} pulmonary arteries filling defects"
    - pulmonary embolism on imaging
    - pulmonary emboli on imaging
    - pulmonary embolus on imaging

pulmonary-edema:
  name: Pulmonary edema
  hpo: HP:0100598
  kind: routine-test
  background: 0.002
  wordings:
    - cephalization {vessels|flow|vasculature}
    - interstitial edema {lung|x-ray}
    - Kerley {B|} lines
    - upper lobe diversion
    - "{alveolar|perihilar} edema"
    - "{batwing|bat-wing|butterfly} {opacities|infiltrates}"
    - "{increased|prominent} pulmonary vascular markings"
    - "{pulmonary|pulmonary vascular|pulmonary venous} congestion"
    - "pulmonary {vascular|venous} congestion"
    - cephalization

pulmonary-infarct-sign:
  name: Wedge-shaped lung opacity
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - focal oligemia
    - Hampton hump
    - pulmonary infarct
    - wedge-shaped {opacity|infiltrate|consolidation}
    - Westermark sign

pulmonary-infiltrate:
  name: Pulmonary infiltrate
  is_a: [lung-parenchymal-abnormality]
  hpo: HP:0002113
  kind: routine-test
  background: 0.008
  wordings:
    - "{lobe|lobar} {infiltrate|opacity}"
    - "{lung|airspace|alveolar|patchy|parenchymal} {infiltrate|opacity|opacification}"
    - "{x-ray|CXR} {infiltrate|opacity}"
    - "patchy {shadows|high-density shadows|exudates lung}"
    - lung shadows
    - lung haziness
    - "{zone|lung field} {haziness|opacity}"
    - "{airspace|air space} {disease|opacity}"
    - "{basilar|perihilar|retrocardiac} {infiltrate|opacity}"
    - pneumonia on imaging
    - "{patchy|focal|lobar|hazy} infiltrate on imaging"

pursed-lip-breathing:
  name: Pursed-lip breathing
  kind: sign
  background: 0.0005
  wordings:
    - pursed lips
    - "{exhales|breathes} through {puckered|tight|narrowed|nearly closed} lips"

purulent-pleural-fluid:
  name: Purulent pleural fluid
  is_a: [exudative-effusion]
  kind: invasive
  background: 0.0002
  wordings:
    - "pus {pleural|thoracentesis|chest tube}"
    - "{turbid|foul} pleural fluid"
    - "pleural fluid culture {grew|positive}"
    - "low pleural {pH|glucose}"

purulent-sputum:
  name: Purulent sputum
  hpo: HP:0034777
  is_a: [productive-cough]
  kind: symptom
  background: 0.006
  wordings:
    - cough {yellow|green} mucus
    - "{yellow|green|yellowish|greenish|mucopurulent|yellow-green|thick|discolored} {sputum|phlegm}"
    - "{green|yellow|greenish|yellowish} gunk"
    - "{greenish|yellowish} mucus coughed"
    - "{phlegm|sputum} turned {tan|darker|colored}"
    - "{phlegm|sputum} changed color"

radiation-field-opacity:
  name: Lung opacity confined to a radiation field
  is_a: [pulmonary-infiltrate]
  kind: costly-test
  background: 0.0001
  wordings:
    - "opacities {within|conforming} radiation {field|port}"
    - straight-edge effect

recurrent-respiratory-infections:
  name: Recurrent respiratory infections
  hpo: HP:0002205
  is_a: [recurrent-infections]
  kind: history
  background: 0.005
  wordings:
    - "{chest|lung|respiratory} infections times {year|winter}"
    - "{hospitalized|treated} {times|twice} pneumonia"
    - "{recurrent|frequent|repeated|multiple episodes} {bronchitis|chest infections|lung infections|sinopulmonary infections|respiratory infections|respiratory tract infections}"
    - "{recurrent|frequent|repeated|multiple|several} {bronchopneumonia|pneumonias|bouts of pneumonia|bouts of bronchitis|episodes of pneumonia|episodes of bronchitis}"
    - "colds {go|goes} to chest"
    - antibiotics for chest every winter
    - "bronchitis {three|four|several} times"
    - hospital times chest infections

reduced-chest-expansion:
  name: Reduced chest expansion
  kind: sign
  background: 0.001
  measured:
    chest-expansion: {below: 2.6}
  wordings:
    - "{limited|asymmetric|restricted|decreased|unequal} chest {expansion|excursion|wall movement|rise}"

refractory-hypoxemia:
  name: Hypoxemia despite supplemental oxygen
  is_a: [hypoxemia]
  kind: sign
  background: 0.0005
  wordings:
    - despite {supplemental oxygen|100% oxygen|high-flow oxygen|non-rebreather|oxygen therapy}
    - low {PaO2/FiO2|P/F ratio}

respiratory-distress:
  name: Respiratory distress
  hpo: HP:0002098
  kind: sign
  background: 0.006
  wordings:
    - accessory muscle {use|respiration|breathing}
    - increased work of breathing
    - labored {breathing|respirations}
    - nasal flaring
    - sits bolt upright
    - speaks {short phrases|short sentences}
    - using accessory muscles
    - supraclavicular retractions
    - "{neck|sternocleidomastoid|scalene} muscles {breathe|respiration}"
    - "{unable|difficulty} {speak|complete} {full|} sentences"

respiratory-failure:
  name: Respiratory failure
  hpo: HP:0002878
  kind: sign
  background: 0.008
  wordings:
    - ARDS
    - intubated
    - mechanical ventilation
    - requires {intubation|ventilator|BiPAP}
    - ventilatory {failure|support}

restrictive-spirometry:
  name: Restrictive pattern on lung function tests
  hpo: HP:0002091
  kind: routine-test
  background: 0.002
  measured:
    fev1-fvc-with-low-fvc: {from: 70}
    total-lung-capacity: {below: 80}
  wordings:
    - decreased {total lung capacity|TLC|FVC|vital capacity|lung volumes}
    - increased {FEV1/FVC|FEV1:FVC}
    - restrictive {pattern|defect|lung disease|ventilatory defect|physiology spirometry}
    - "{preserved|normal} ratio decreased FVC"

reversed-halo-sign:
  name: Reversed halo sign
  hpo: HP:0032983
  is_a: [pulmonary-infiltrate]
  kind: costly-test
  background: 0.0001
  wordings:
    - reverse halo
    - atoll sign

reversible-obstruction:
  name: Reversible airflow obstruction
  hpo: HP:0033540
  kind: routine-test
  background: 0.001
  wordings:
    - peak flow variability
    - positive {methacholine|bronchoprovocation}
    - "{airway|bronchial} {hyperresponsiveness|hyperreactivity}"
    - "{decrease|drop|fall} FEV1 methacholine"
    - "{improves|relieved|reversible|responds|resolves|normalizes} {bronchodilator|albuterol|salbutamol|inhaler|beta agonist}"
    - "increases {bronchodilator|salbutamol|beta agonist}"
    - "{FEV1|peak flow} increases {albuterol|inhaler}"

rhonchi:
  name: Rhonchi
  hpo: HP:0030831
  kind: sign
  background: 0.008
  wordings:
    - coarse breath sounds
    - rhonchorous
    - rhonchus
    - ronchi
    - "{coarse|rhonchorous} {lung sounds|breath sounds}"

rusty-sputum:
  name: Rust-colored sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.0004
  wordings:
    - "{rust-colored|reddish-brown|brick-red|blood-tinged rusty} {sputum|phlegm|mucus}"
    - "{rusty|rust|currant jelly|brown|brownish} {sputum|phlegm}"

septal-thickening:
  name: Thick interlobular septa
  hpo: HP:0030879
  is_a: [interstitial-opacities]
  kind: costly-test
  background: 0.002
  wordings:
    - thickened interlobular septa
    - "lymphangitic {spread|carcinomatosis}"
    - Interlobular septal thickening
    - "{intralobular|smooth|alveolar} septal thickening"
    - ground-glass septal thickening
    - intralobular lines

shallow-breathing:
  name: Shallow breathing
  kind: sign
  background: 0.003
  wordings:
    - hypoventilation
    - poor inspiratory effort
    - shallow respirations
    - splinting respirations
    - weak cough

silicotic-nodules:
  name: Silicotic nodules
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - birefringent {particles|silica}
    - whorled {collagen|hyalinized} nodules

situs-inversus:
  name: Situs inversus
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dextrocardia
    - heart sounds {right side|right chest}
    - Kartagener syndrome
    - right-sided heart shadow
    - "{apex beat|apical impulse|PMI|cardiac apex} right {side|chest|midclavicular}"
    - primary ciliary dyskinesia

snoring:
  name: Snoring
  hpo: HP:0025267
  kind: symptom
  background: 0.03
  wordings:
    - loud snorer
    - sleeps {separate|another|different} room {loud|noise}
    - snores
    - "{loud|noisy} {breathing|noises} {sleep|asleep}"
    - snoring loudly
    - because of snoring
    - "snores like {chainsaw|freight train}"
    - saws logs

spiculated-lung-lesion:
  name: Spiculated lung lesion
  is_a: [lung-mass]
  kind: costly-test
  background: 0.0004
  wordings:
    - "pleural {indentation|retraction}"
    - "{part-solid|subsolid} nodule"
    - "spiculated {lung|lobe} {nodule|mass}"

stridor:
  name: Stridor
  hpo: HP:0010307
  kind: sign
  background: 0.0005
  wordings:
    - high-pitched inspiratory {sound|noise}
    - stridulous breathing
    - upper airway obstruction
    - "{harsh|crowing|high-pitched} {noise|sound} inhalation"
    - "{high-pitched|harsh|squeaky} {sound|noise} {breathing in|inhaling|inspiration|inhales}"
    - whistling noise {inhaling|inspiration|inhales}
    - whistling sound {inhaling|inspiration|inhales}
    - noisy inspiration

subcutaneous-emphysema:
  name: Subcutaneous emphysema
  hpo: HP:6001021
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - bubble wrap
    - crackling {palpation neck|palpation chest}
    - crackling {under|beneath} skin
    - crepitus {neck|supraclavicular|suprasternal|chest wall|clavicle}
    - crepitus {palpation|palpable|over} chest
    - Rice Krispies
    - "{air|gas} soft tissues neck"
    - "{crackling|crunchy|popping} {sensation|feel} {neck|clavicles|chest wall}"
    - "{crepitus|crepitation|crackling|crunching} {thorax|upper chest}"
    - "subcutaneous {air|emphysema}"
    - surgical emphysema

subpleural-sparing:
  name: Subpleural sparing
  kind: costly-test
  background: 0.0002
  wordings:
    - "sparing subpleural {lung|region}"

sudden-dyspnea:
  name: Sudden dyspnea
  is_a: [dyspnea, sudden-onset]
  kind: symptom
  background: 0.003
  wordings:
    - "{sudden|abrupt|acute|acute-onset|sudden-onset} {dyspnea|shortness of breath|breathlessness|difficulty breathing}"
    - "suddenly {could not breathe|unable get breath|gasping|winded}"
    - breath taken away suddenly

systemic-lung-artery:
  name: Systemic artery feeding the lung
  kind: costly-test
  background: 0.0001
  wordings:
    - "{aberrant|anomalous|feeding} artery from {descending|thoracic} aorta"
    - anomalous systemic arterial supply

tracheal-deviation:
  name: Tracheal deviation
  kind: sign
  background: 0.0003
  wordings:
    - mediastinum shifted
    - trachea {pushed|pulled}
    - trachea {shifted|displaced}
    - "{shift|displacement} {trachea|mediastinum}"
    - "{trachea|mediastinum} shifted to left"

tracheal-narrowing:
  name: Tracheal narrowing
  kind: costly-test
  background: 0.0003
  wordings:
    - "{narrowed|stenotic} trachea"
    - "subglottic {narrowing|stenosis}"
    - "tracheal {compression|wall thickening}"
    - tracheomalacia
    - "tracheal {lumen narrowing|web}"
    - "{narrowing|stenosis} {subglottis|main bronchus}"

traction-bronchiectasis:
  name: Tractional bronchial dilation
  is_a: [bronchial-dilation]
  kind: costly-test
  background: 0.0005
  wordings:
    - traction bronchiolectasis

tree-in-bud:
  name: Tree-in-bud opacities
  is_a: [lung-parenchymal-abnormality]
  kind: costly-test
  background: 0.001
  wordings:
    - branching centrilobular opacities
    - tree in bud

triggered-airway-symptoms:
  name: Cough or wheeze set off by cold air, exercise or allergens
  kind: symptom
  background: 0.002
  wordings:
    - "brought on by {dust|pollen|cold air|smoke|perfume}"
    - "{wheezing|wheeze|cough} around {cats|dogs|pets}"
    - exercise-induced bronchospasm
    - seasonal {cough|wheezing}
    - "{coughs|wheezes} {after|during} {soccer|sports|gym|playing|recess|laughing}"
    - "{cough|wheeze|breathless|shortness of breath|chest tightness} {grandmother's cat|new cat|new dog|cleaning house|mowing grass|smoke exposure|strong odors|hay|mold}"
    - "{cough|wheezing|chest tightness} {exercise|cold air|cold weather|pollen|cats|dust|perfume|running|spring}"
    - "{runs|exercising} in cold {air|weather}"
    - "{symptoms|cough|wheezing} worse {during|in} {spring|pollen season}"
    - "{symptoms|cough|wheezing} {improve|resolve} {weekends|vacation}"
    - "{triggered|worse|provoked} {cold air|pollen|allergens|dander|dust}"
    - "chest {tight|whistles} {football|running|cold weather|sport}"
    - "{wheezy|wheezing} {rabbits|horses|feathers|smoke}"
    - "{attacks|shortness of breath} {cold air|cats|pollen|pets|dander|springtime|dusty|carpet}"
    - "symptoms {cold air|cats|pollen|dander|springtime|dusty|carpet}"
    - "episodes {cold air|cats|pollen|dander|springtime|dusty|carpet}"
    - "{episodes|symptoms} around pets"

unilateral-decreased-breath-sounds:
  name: Decreased breath sounds on one side
  is_a: [decreased-breath-sounds]
  kind: sign
  background: 0.003
  wordings:
    - breath sounds {inaudible|not heard} {right|left}
    - no breath sounds {right|left}
    - "{asymmetric|unequal} breath sounds"
    - "{decreased|absent} {breath sounds|air entry} {right|left|unilateral}"

unilateral-hyperlucent-lung:
  name: Unilateral hyperlucent lung
  kind: routine-test
  background: 0.0003
  wordings:
    - "unilateral {hyperinflation|air trapping}"
    - obstructive emphysema

unrefreshing-sleep:
  name: Unrefreshing sleep
  kind: symptom
  background: 0.012
  wordings:
    - not feel {rested|refreshed}
    - restless sleep
    - unrefreshed
    - wakes not {rested|refreshed}
    - "{nonrestorative|fragmented} sleep"
    - "{tired|fatigued|exhausted|sleepy} despite {sleeping|hours of sleep|adequate sleep}"
    - "{wakes|awakens} unrefreshed"
    - wakes up feeling {tired|exhausted}
    - wakes up tired
    - "sleep {not|never} refresh"
    - wakes as tired as went to bed
    - feels never slept

upper-lobe-cavity:
  name: Upper lobe cavity
  is_a: [lung-cavity, upper-lobe-opacity]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - cavitation {upper lobe|apex|apical}
    - fibrocavitary disease
    - "{cavity|cavitary lesion} apex"
    - "{upper lobe|apical|lung apex|upper lung} {cavity|cavitary lesion|cavitary infiltrate}"

upper-lobe-opacity:
  name: Upper lobe lung disease
  is_a: [lung-parenchymal-abnormality]
  kind: routine-test
  background: 0.001
  wordings:
    - upper lobe density
    - upper lobe predominant
    - "{infiltrate|opacity|nodules|fibrosis|lesion} {apices|upper lung fields|upper zones}"
    - "{opacity|infiltrate} apex"
    - "{upper lobe|apical|upper lung|upper zone|lung apex} {infiltrate|opacity|consolidation|fibrosis|scarring|nodules}"

velcro-crackles:
  name: Fine dry inspiratory crackles
  is_a: [crackles]
  kind: sign
  background: 0.001
  wordings:
    - crackles {hair rubbed|cellophane|hook-and-loop}
    - Velcro
    - "{cellophane|hook-and-loop} {sounds|rales}"
    - "{velcro|velcro-like|dry|fine|end-inspiratory|late inspiratory} {crackles|rales|crepitations}"

viscera-in-chest:
  name: Abdominal viscera in the chest
  kind: costly-test
  background: 0.0003
  wordings:
    - "bowel loops in {chest|thorax|hemithorax}"
    - "{stomach|colon} in {thorax|hemithorax}"
    - diaphragmatic defect
    - collar sign
    - stomach herniated into chest
    - "herniation {stomach|bowel|colon|omentum|liver} {thorax|thoracic cavity|chest|hemithorax}"
    - "intrathoracic {stomach|bowel|colon}"

wheezing:
  name: Wheezing
  hpo: HP:0030828
  kind: sign
  background: 0.016
  wordings:
    - bronchospasm
    - expiratory wheezes
    - high-pitched expiratory {sounds|breath sounds}
    - high-pitched {sounds|noises} {exhalation|breathing out}
    - polyphonic {sounds|rhonchi}
    - sibilant rhonchi
    - squeaky {breathing|chest}
    - wheeze
    - wheezy
    - whistling {breathing|chest|expiration}
    - "{whistling|musical} {sounds|noise}"
    - whistling sound chest
    - whistling sound breathing out
    - whistling sound exhaling
    - whistling noise chest
    - whistling noise breathing out
    - whistling noise exhaling
    - "chest {whistles|squeaks}"
    - "whistling when {breathes out|exhaling}"

witnessed-apnea:
  name: Witnessed apneas in sleep
  kind: symptom
  background: 0.002
  wordings:
    - breathing pauses
    - gasps in sleep
    - gasps {during sleep|asleep}
    - snores {gasps|chokes|pauses|snorts}
    - "{choking|gasping} {sounds|noises|episodes} {night|sleep}"
    - "{episodes|periods|times} stops breathing"
    - "{interrupted|irregular} breathing sleep"
    - "{quits|ceases|cessation} breathing {sleep|night}"
    - "{seems|appears|sometimes|occasionally} stops breathing"
    - "{stops breathing|pauses breathing|choking|snorting} {sleep|night|asleep}"
    - "{wife|husband|partner} stops breathing"
    - "{wife|partner|husband} {nudges|shakes|wakes} breathe"
    - "{witnessed|observed|nocturnal} {apnea|gasping|choking}"
    - apneic episodes
    - "goes silent then {snorts|gasps}"
    - "holds breath {asleep|sleeping}"
    - "snorts {awake|himself awake}"
