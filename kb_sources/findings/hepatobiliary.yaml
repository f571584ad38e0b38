# yaml-language-server: $schema=../schema/findings.json

absent-biliary-excretion:
  name: Atretic gallbladder or triangular cord
  kind: costly-test
  background: 0.0001
  wordings:
    - triangular cord
    - "{atretic|ghost} gallbladder"
    - HIDA nonexcretion

ascites:
  name: Ascites
  hpo: HP:0001541
  kind: sign
  background: 0.002
  wordings:
    - ascitic fluid
    - bulging flanks
    - dullness flanks
    - dullness {moves|migrates} {turns|rolls|position}
    - dullness {shifts|changes} position
    - flank dullness
    - fluid {peritoneal|abdominal} cavity
    - fluid {wave|thrill}
    - shifting dullness
    - transmitted thrill
    - "{abdominal|perihepatic} free fluid"
    - "{free|peritoneal} fluid abdomen"
    - "{liters|L} fluid {drained|removed} abdomen"
    - "{shifting|flank} dullness to percussion"
    - "{tapping|flick} flank {wave|impulse|ripple}"
    - "{tense|distended} abdomen fluid"
    - "{tympanitic|tympany|resonant} to dull {rolls|turns|position|side}"
    - "{underwent|diagnostic|therapeutic|large-volume} paracentesis"
    - "{peritoneal|abdominal} effusion"
    - free intraperitoneal fluid

ascitic-neutrophils:
  name: Neutrophils or bacteria in the ascitic fluid
  is_a: [ascites]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  measured:
    ascitic-neutrophils: {from: 250}
  wordings:
    - ascitic fluid {leukocytes|WBC|white cells}
    - ascitic {PMN|neutrophil} count
    - neutrocytic ascites
    - paracentesis {neutrophils|PMNs|polymorphonuclear|cloudy|turbid}
    - positive ascitic fluid culture
    - "{ascitic|peritoneal} fluid {neutrophils|polymorphonuclear|PMNs|bacteria}"
    - "{cloudy|turbid} {ascitic|peritoneal} fluid"

asterixis:
  name: Asterixis
  hpo: HP:0012164
  kind: sign
  background: 0.0005
  wordings:
    - flapping {tremor|hands|wrists|motion}
    - hands {flap|drop and recover}
    - lapses {posture|tone} {hands|wrists}
    - liver flap
    - negative myoclonus
    - unable maintain {wrist|hand} {extension|dorsiflexion}
    - "{arrhythmic|irregular|intermittent} {flapping|flexion jerks} wrists"
    - "{flapping|jerking} {outstretched|extended|dorsiflexed} {hands|wrists|arms}"

bile-duct-beading:
  name: Multifocal strictures and beading of the bile ducts
  hpo: HP:6000846
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - alternating {narrowing|strictures|stenosis|constriction} dilation
    - beaded {bile ducts|biliary|ducts|cholangiography|MRCP|ERCP}
    - beads on string {ducts|biliary|MRCP|ERCP}
    - pruned {tree|ducts}
    - "{multifocal|multiple|alternating|segmental|irregular} strictures {bile ducts|biliary|intrahepatic|ducts}"
    - "{narrowing|stricturing} and dilation {intrahepatic|bile|ducts}"

bile-duct-dilation:
  name: Dilated bile ducts
  kind: costly-test
  background: 0.001
  measured:
    bile-duct-diameter: {from: 8}
  wordings:
    - biliary {dilation|obstruction}
    - prominent {bile|biliary} ducts
    - "{common bile duct|CBD} {8|9|10|11|12|13|14|15|16|18|20} mm"
    - "{dilated|enlarged|distended} {common bile duct|bile duct|CBD|biliary tree|biliary ducts|intrahepatic ducts|common hepatic duct}"
    - "{intrahepatic|extrahepatic} {ductal|duct|biliary} dilation"
    - "{IHBR|IHBD|intrahepatic biliary radicles} dilated"
    - upstream biliary dilation

biliary-colic:
  name: Recurrent attacks of biliary pain
  is_a: [ruq-pain]
  kind: history
  background: 0.004
  wordings:
    - biliary colic
    - gallbladder attacks
    - "{previous|prior|recurrent|intermittent|similar episodes} right upper quadrant pain"
    - attacks under right ribs
    - "attacks right upper {abdomen|stomach} after meals"

biliary-contrast-leak:
  name: Leak of contrast or tracer from the bile ducts
  kind: costly-test
  background: 0.0001
  wordings: ["{extravasation|leak} cystic duct stump", "{HIDA|ERCP|cholangiogram} {extravasation|leak}", "bile duct contrast extravasation", "bilious {ascites|aspirate}"]

biliary-stricture:
  name: Biliary stricture
  kind: costly-test
  background: {rate: 0.0002832645663850239, basis: derived}
  wordings:
    - dominant stricture
    - "{bile duct|CBD} {stricture|narrowing|stenosis}"

blood-from-papilla:
  name: Blood from the papilla or in the bile ducts
  kind: costly-test
  background: 0.0001
  wordings:
    - "{blood|bleeding} from {ampulla|duodenal papilla}"
    - "{clots|clot} in bile duct"
    - bloody bile

caput-medusae:
  name: Dilated abdominal wall veins
  hpo: HP:0025203
  kind: sign
  background: {rate: 0.00023314541298114183, basis: derived}
  wordings:
    - abdominal wall collaterals
    - caput medusae
    - veins radiating umbilicus
    - "{dilated|distended|engorged|prominent|tortuous} {periumbilical|paraumbilical|abdominal|umbilicus} veins"
    - "{snake-like|serpentine|serpiginous|radiating} veins {navel|abdomen}"
    - "{visible|tortuous|dilated} {superficial|} veins {abdominal wall|abdomen}"

caudate-lobe-hypertrophy:
  name: Caudate lobe enlargement
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - caudate lobe hypertrophy
    - prominent caudate lobe

centrilobular-congestion:
  name: Centrilobular congestion of the liver
  kind: invasive
  background: {rate: 0.00017503055847994196, basis: derived}
  wordings:
    - congestive hepatopathy
    - nutmeg liver
    - "{centrilobular|central|zone 3} congestion"
    - "{sinusoidal|hepatic} {congestion|dilation}"
    - "{necrosis|congestion} central zones liver"
    - "{pericentral|perivenular} {congestion|hemorrhage}"

cirrhosis-on-biopsy:
  name: Bridging fibrosis and regenerative nodules on liver biopsy
  kind: invasive
  background: {rate: 0.00036883877630717194, basis: derived}
  wordings:
    - bridging fibrosis
    - fibrous {septa|bands} liver
    - "{micronodular|macronodular} cirrhosis"
    - "{regenerative|regenerating} nodules"

common-bile-duct-stone:
  name: Stone in the common bile duct
  kind: costly-test
  background: {rate: 0.00018982677735786475, basis: derived}
  wordings:
    - "{stone|calculus|gallstone|filling defect} {common bile duct|bile duct|CBD|ampulla|common duct}"
    - "{MRCP|ERCP|CT|ultrasound|EUS} choledocholithiasis"
    - choledocholithiasis on imaging

copper-overload:
  name: Increased hepatic or urinary copper
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - copper {deposition|accumulation}
    - increased hepatic copper
    - rhodanine stain

creatinine-unresponsive-to-volume:
  name: Creatinine unresponsive to volume expansion
  kind: routine-test
  background: 0.001
  wordings: ["creatinine {rose|rising|worsened} despite {albumin|fluids|hydration}", "renal function worsened despite {albumin|fluids}", "unresponsive to {albumin|volume} {challenge|expansion}"]

cystic-bile-duct-dilation:
  name: Cystic bile duct dilation
  is_a: [bile-duct-dilation]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fusiform|cystic|saccular} {dilation|dilatation} {bile duct|CBD}"
    - Todani
    - anomalous pancreaticobiliary junction

cystic-duct-obstruction:
  name: Cystic duct obstruction
  kind: costly-test
  background: {rate: 0.00016657480005140984, basis: derived}
  wordings:
    - "{nonvisualization|nonfilling} gallbladder"
    - "{positive|abnormal} {HIDA|cholescintigraphy|hepatobiliary scan}"
    - "{stone|gallstone|calculus} {cystic duct|gallbladder neck}"

daughter-cysts:
  name: Cyst with daughter cysts or membranes
  is_a: [cystic-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "daughter {cysts|vesicles}"
    - water lily sign
    - "{floating|detached} membranes"
    - hydatid sand

displaced-spleen:
  name: Spleen out of its normal place
  kind: costly-test
  background: 0.0001
  wordings:
    - "{ectopic|pelvic} spleen"
    - spleen absent from left upper quadrant
    - twisted splenic pedicle

distended-gallbladder:
  name: Distended gallbladder on imaging
  kind: costly-test
  background: 0.001
  wordings:
    - gallbladder distention
    - "{distended|enlarged|dilated|hydropic} gallbladder"

double-duct-sign:
  name: Double duct sign
  is_a: [bile-duct-dilation, pancreatic-duct-dilation]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - dilation {bile|biliary} and pancreatic ducts

dupuytren-contracture:
  name: Dupuytren contracture
  hpo: HP:0005679
  kind: sign
  background: 0.004
  wordings:
    - palmar fibromatosis
    - "{thickening|nodules} palmar fascia"
    - Cord or nodule in the palm
    - "palmar {cord|nodule|pitting}"
    - tabletop test

ectopic-splenic-tissue:
  name: Heterotopic splenic tissue
  kind: costly-test
  background: 0.0002
  wordings:
    - ectopic splenic tissue
    - heat damaged red cell uptake
    - splenule

esophageal-varices:
  name: Esophageal or gastric varices
  kind: invasive
  background: {rate: 0.00019563133017337465, basis: derived}
  wordings:
    - dilated {submucosal|} veins esophagus
    - portal hypertensive gastropathy
    - variceal {bleeding|hemorrhage|banding|ligation}
    - "{dilated|tortuous|engorged} veins {distal|lower} esophagus"
    - "{esophageal|gastric|gastroesophageal} varices"
    - "red {wale|color} signs"
    - "{fundal|duodenal|ectopic} varices"

family-jaundice:
  name: Family history of jaundice
  kind: history
  background: 0.002
  wordings:
    - family history of {yellow eyes|yellow skin|Gilbert syndrome|hyperbilirubinemia}

fatty-liver:
  name: Fatty liver
  hpo: HP:0001397
  kind: costly-test
  background: 0.02
  wordings:
    - fatty {infiltration|change} {liver|hepatocytes}
    - increased liver echogenicity
    - low attenuation liver
    - steatohepatitis
    - steatosis
    - "{echogenic|hyperechoic|bright} liver"
    - "{hepatic|macrovesicular} steatosis"
    - "{lipid|fat} {vacuoles|droplets|accumulation} hepatocytes"

fetor-hepaticus:
  name: Fetor hepaticus
  hpo: HP:0032142
  kind: sign
  background: {rate: 0.00010948903827659783, basis: derived}
  wordings:
    - hepatic fetor
    - "{musty|sweet musty} {breath|odor breath}"

florid-duct-lesion:
  name: Granulomatous destruction of small bile ducts
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - destruction {interlobular|intrahepatic|intralobular} {bile|} ducts
    - ductopenia
    - florid duct lesion
    - nonsuppurative cholangitis
    - portal granulomas
    - "{destroying|destruction|damage|inflammation} {interlobular|small intrahepatic} bile ducts"
    - "{lymphocytic|granulomatous} {destruction|infiltration} bile ducts"

gallbladder-mass:
  name: Gallbladder mass
  is_a: [mass-lesion]
  hpo: HP:0034507
  kind: costly-test
  background: 0.0003
  wordings:
    - "gallbladder {tumor|polyp|polypoid lesion}"
    - mass replacing gallbladder
    - irregular gallbladder wall
    - porcelain gallbladder

gallbladder-sludge:
  name: Echogenic bile in the gallbladder
  kind: costly-test
  background: 0.002
  wordings:
    - microlithiasis gallbladder
    - gallbladder sludge
    - biliary sludge

gallbladder-wall-defect:
  name: Defect in the gallbladder wall
  kind: costly-test
  background: 0.0001
  wordings:
    - "gallbladder wall {defect|discontinuity}"
    - pericholecystic abscess

gallbladder-wall-nodules:
  name: Low-density nodules in the gallbladder wall
  is_a: [gallbladder-wall-thickening]
  kind: costly-test
  background: 0.0001
  wordings:
    - "intramural {hypodense|hypoattenuating|hypoechoic} nodules"

gallbladder-wall-thickening:
  name: Gallbladder wall thickening or pericholecystic fluid
  hpo: HP:0034505
  kind: costly-test
  background: 0.0007
  wordings:
    - fluid {around|surrounding} gallbladder
    - gallbladder wall {thickening|edema}
    - pericholecystic {fluid|stranding|edema}
    - thickened gallbladder
    - "{gangrenous|necrotic|edematous|inflamed} gallbladder"
    - cholecystitis on imaging

gallstones:
  name: Gallstones
  hpo: HP:0001081
  kind: costly-test
  background: 0.025
  wordings:
    - acoustic shadowing gallbladder
    - cholelithiasis
    - gall stones
    - pigment stones
    - "{echogenic|hyperechoic|shadowing} {foci|structures} gallbladder"
    - "{stones|calculi} gallbladder"
    - "{stone|calculi} {gallbladder lumen|within gallbladder}"

hbsag-positive:
  name: Hepatitis B surface antigen
  kind: routine-test
  background: {rate: 0.00287, source: NHANES 2007-2008, n: 5599}  # written as 0.002
  wordings:
    - HBs antigen
    - HBsAg
    - hepatitis B e antigen
    - hepatitis B DNA

hepatic-bruit:
  name: Hepatic bruit
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{bruit|rub} over liver"

hepatic-duct-compression:
  name: Stone compressing the common hepatic duct
  kind: costly-test
  background: 0.0001
  wordings:
    - "stone impacted {cystic duct|gallbladder neck|Hartmann pouch}"
    - extrinsic compression hepatic duct

hepatic-encephalopathy:
  name: Hepatic encephalopathy
  hpo: HP:0002480
  kind: sign
  background: 0.0003
  wordings:
    - day-night reversal
    - hepatic coma
    - portosystemic encephalopathy
    - "{reversed|inverted} sleep-wake"

hepatic-iron-overload:
  name: Iron overload of the liver
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hepatic siderosis
    - increased hepatic iron
    - Prussian blue {liver|hepatocytes}
    - "{hemosiderin|iron} {deposition|granules} {hepatocytes|liver}"
    - "{pigment|granules} Prussian blue"

hepatic-vein-occlusion:
  name: Hepatic vein occlusion
  is_a: [vein-thrombosis-any-site]
  hpo: HP:0030243
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hepatic vein {thrombosis|thrombus|obstruction|outflow obstruction}
    - hepatic veins {occluded|not visualized|nonvisualization|narrowed|filling defect}
    - no flow hepatic veins
    - spiderweb collaterals
    - "{absent|reversed|decreased} flow hepatic veins"
    - "{inferior vena cava|IVC} web"

hepatitis-a-igm:
  name: Hepatitis A IgM antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - IgM antibodies hepatitis A virus
    - "{anti-HAV|HAV} IgM"

hepatitis-b-core-igg:
  name: Hepatitis B core IgG antibody
  kind: routine-test
  background: {rate: 0.0449, source: NHANES 2007-2008, n: 5599}  # written as 0.004
  wordings:
    - IgG core antibody
    - "{anti-HBc|HBcAb|HBc} IgG"

hepatitis-b-core-igm:
  name: Hepatitis B core IgM antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - IgM core antibody
    - "{anti-HBc|HBcAb|HBc} IgM"

hepatitis-c-positive:
  name: Hepatitis C antibody or RNA
  kind: routine-test
  background: {rate: 0.016, source: NHANES 2007-2008, n: 5586}  # written as 0.004
  wordings:
    - anti-HCV
    - "{HCV|hepatitis C} {antibody|RNA|viral load|serology}"

hepatitis-e-igm:
  name: Hepatitis E IgM antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{anti-HEV|HEV} {IgM|RNA}"

hepatocyte-necrosis:
  name: Ballooning and necrosis of hepatocytes
  kind: invasive
  background: {rate: 0.00112378432598425, basis: derived}
  wordings:
    - ballooning {degeneration|hepatocytes}
    - lobular disarray
    - "{Councilman|acidophil} bodies"
    - "{massive|submassive|centrilobular} {hepatic|} necrosis"

hepatomegaly:
  name: Hepatomegaly
  hpo: HP:0002240
  kind: sign
  background: 0.012
  wordings:
    - enlarged liver
    - hepatic enlargement
    - increased liver span
    - liver cm beneath
    - liver edge {extends|palpable|felt}
    - liver fingerbreadths
    - liver span {14|15|16|17|18|20} cm
    - liver {edge|} cm below
    - liver {margin|border} below
    - liver {palpable|palpated|felt|extends} below {costal margin|ribs}
    - palpable liver

hepatosplenic-microabscesses:
  name: Hepatosplenic microabscesses
  is_a: [abscess-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{splenic|hepatic} microabscesses"
    - splenic abscess

hfe-mutation:
  name: HFE gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: {rate: 0.00022135215969111414, basis: derived}
  wordings:
    - C282Y
    - H63D
    - HFE

high-liver-stiffness:
  name: Stiff liver on elastography
  kind: costly-test
  background: 0.002
  wordings:
    - elevated liver stiffness
    - "{FibroScan|elastography} {fibrosis|elevated}"

hilar-biliary-mass:
  name: Mass of the bile duct
  kind: costly-test
  background: 0.0003
  wordings:
    - "{bile duct|biliary} {mass|tumor}"
    - "{mass|stricture} {hepatic hilum|biliary confluence|porta hepatis}"
    - Bismuth type
    - "{intraductal|intraluminal} {mass|lesion} {bile duct|hepatic duct}"

hypervascular-pancreatic-mass:
  name: Hypervascular pancreatic mass
  is_a: [pancreatic-mass, neuroendocrine-tumor, hypervascular-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - hyperenhancing pancreatic lesion
    - hyperenhancing pancreatic tumor
    - hyperenhancing pancreatic nodule
    - hyperenhancing pancreas lesion
    - hyperenhancing pancreas tumor
    - hyperenhancing pancreas nodule
    - hypervascular pancreatic lesion
    - hypervascular pancreatic tumor
    - hypervascular pancreatic nodule

interface-hepatitis:
  name: Interface hepatitis
  hpo: HP:0032220
  kind: invasive
  background: {rate: 0.00012199247652478314, basis: derived}
  wordings:
    - bridging necrosis
    - ground-glass hepatocytes
    - hepatocyte rosettes
    - piecemeal necrosis
    - "{periportal|portal} {lymphoplasmacytic|lymphocytic|plasma cell} {infiltrate|inflammation}"

jaundice:
  name: Jaundice
  hpo: HP:0000952
  kind: sign
  background: 0.004
  wordings:
    - baby turned yellow
    - icteric
    - icteric sclerae
    - icterus
    - jaundiced
    - whites of eyes {yellow|discolored}
    - yellow {cast|tinge|tint|hue} {face|complexion}
    - "{he|she|patient} {appears|turning|become|looks} yellow"
    - "{scleral|conjunctival} icterus"
    - "{yellow|yellowish} {discoloration|tinge|hue|tint|coloration} {skin|eyes|sclerae|conjunctivae}"
    - "{yellow|yellowish} {frenulum|under tongue|mucous membranes}"
    - "{yellow|yellowish} {skin|eyes|sclerae|conjunctivae|complexion}"
    - face {gone|turned|look} yellow
    - "{gone|turned} yellow"
    - "{skin|eyes} {turned|became|look} yellow"

jaundice-with-fasting-or-stress:
  name: Jaundice brought on by fasting, exertion or stress
  is_a: [jaundice]
  kind: symptom
  background: 0.0001
  wordings:
    - "{jaundice|yellowing|icterus|yellow eyes} {during cold|during illness|dehydration|sleep deprivation|finals|hiking}"
    - "{jaundice|yellowing|icterus|yellow eyes} {fasting|stress|exercise|exertion|final exams|marathon|skipping meals}"

liver-abscess:
  name: Liver abscess or solitary cystic liver lesion
  is_a: [abscess-on-imaging]
  hpo: HP:0100523
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anchovy {paste|sauce}
    - liver abscess
    - rim-enhancing liver {lesion|collection}
    - "{chocolate-colored|reddish-brown} {aspirate|fluid liver}"
    - "{reddish-brown|chocolate} {paste|pus}"
    - "{solitary|single} {cystic|hypoechoic} {liver lesion|lesion right lobe liver}"
    - "{hypodense|multiloculated} collection liver"
    - "{double target|cluster} sign liver"
    - "ring-enhancing liver {lesion|mass}"
    - hepatic abscess on imaging

liver-central-scar:
  name: Liver mass with a central scar
  is_a: [liver-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - central stellate scar
    - "spoke-wheel {vascularity|pattern}"
    - "central scar {liver|lesion|mass}"

liver-cysts:
  name: Liver cysts
  hpo: HP:0001407
  kind: costly-test
  background: 0.004
  wordings:
    - polycystic liver
    - "cystic {lesion|mass} liver"

liver-delayed-enhancement:
  name: Liver mass with capsular retraction
  is_a: [liver-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - delayed progressive enhancement liver
    - "{liver|hepatic} capsular retraction"

liver-mass:
  name: Liver mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.002
  wordings:
    - hepatic {tumor|lesion|nodule}
    - solitary {mass|lesion} {right|left} lobe liver
    - "{mass|lesion|nodule} {segment liver|hepatic lobe|caudate lobe}"
    - "intrahepatic {mass|lesion|nodule}"
    - focal liver lesion

liver-mass-arterial-enhancement:
  name: Liver mass with arterial enhancement and washout
  is_a: [liver-mass, hypervascular-mass]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - arterial {phase|} {enhancement|hyperenhancement} washout
    - enhances arterial phase
    - hypervascular liver {mass|lesion}
    - LI-RADS 5
    - "{liver|portal} washout"
    - "{venous|delayed} {phase|} washout"

liver-metastases:
  name: Liver metastases
  is_a: [liver-mass, distant-metastases]
  kind: costly-test
  background: {rate: 0.00022491455563800224, basis: derived}
  wordings:
    - hepatic metastatic lesions
    - multiple liver lesions
    - multiple {hypodense|hypoechoic|enhancing|solid} liver lesions
    - "{multiple|numerous|several} liver {masses|nodules}"

liver-nodular-enhancement:
  name: Peripheral nodular enhancement with fill-in
  is_a: [liver-mass]
  kind: costly-test
  background: 0.001
  wordings:
    - peripheral nodular enhancement
    - "centripetal {filling|fill-in|enhancement}"
    - hyperechoic liver lesion

liver-tracts:
  name: Branching subcapsular liver tracts
  kind: costly-test
  background: 0.0001
  wordings:
    - "{tunnel-like|serpiginous|tortuous} {liver|hepatic} {lesions|tracts}"

mallory-bodies:
  name: Mallory bodies
  hpo: HP:6000457
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - eosinophilic inclusions hepatocytes
    - Mallory-Denk bodies
    - neutrophilic infiltrate {liver|hepatocytes}
    - "{Mallory|alcoholic} hyaline"

milky-ascites:
  name: Milky ascitic fluid
  is_a: [chylous-fluid]
  kind: invasive
  background: 0.0001
  wordings:
    - "milky {peritoneal|drain} fluid"
    - high ascitic triglycerides

mucin-from-papilla:
  name: Mucin extruding from the papilla
  kind: invasive
  background: 0.0001
  wordings:
    - "fish-mouth {papilla|ampulla}"
    - "{patulous|gaping} papilla"
    - intraductal mucin

murphy-sign:
  name: Murphy sign
  hpo: HP:0034753
  is_a: [ruq-tenderness]
  kind: sign
  background: 0.0003
  wordings:
    - inspiratory {arrest|pause}
    - sonographic Murphy
    - stops inhaling
    - unable {complete|finish} {inspiration|breath} palpation
    - "{abruptly|suddenly} {stops|halts} {inspiration|inhalation}"
    - "{arrest|cessation|halts|stops|catches} {inspiration|breath} palpation"
    - "{catch|interruption} inspiration"
    - "{holds|catches} breath {palpation|examiner|pressed}"
    - "{inspiration|inhalation} {interrupted|halted|arrested|ceases}"
    - "{pain|winces} {inspiration|deep breath} {palpation|pressing} right {upper quadrant|subcostal|costal margin}"
    - "{palpation|pressing|pressure} {right ribs|right costal margin|right subcostal|right upper quadrant} {catch breath|stop breathing|halts breath|cut short}"
    - positive Murphy

nodular-liver:
  name: Nodular or hard liver
  kind: sign
  background: 0.0007
  wordings:
    - cirrhotic {liver|morphology}
    - coarse liver echotexture
    - liver surface nodularity
    - "{heterogeneous|coarsened} liver {echotexture|parenchyma}"
    - "{nodular|hard|firm|lumpy} liver"
    - "{nodular|irregular|knobby} {liver edge|liver surface|liver margin|liver contour}"

painless-jaundice:
  name: Painless jaundice
  is_a: [jaundice]
  kind: sign
  background: 0.0002
  wordings:
    - painless obstructive jaundice
    - painless {icterus|yellowing}

pale-stools:
  name: Pale stools
  hpo: HP:0011985
  kind: symptom
  background: 0.0007
  wordings:
    - light stools
    - pale bowel movements
    - stools light in color
    - stools {color of|like} {clay|putty|chalk}
    - stools {lighter|pale} color
    - "{clay-colored|acholic|light-colored|gray|whitish|chalky|putty-colored|lighter|clay} {stools|bowel movements}"
    - "{colorless|beige|cream-colored} stools"
    - "{pale-colored|white|grayish} stools"
    - "{pale|white|gray} poop"
    - putty stool
    - "stools like {cement|plaster}"
    - stools lost color

palmar-erythema:
  name: Palmar erythema
  kind: sign
  background: 0.003
  wordings:
    - erythema {thenar|hypothenar}
    - liver palms
    - "{blotchy|mottled|bright} red palms"
    - "{reddened|redness} palms"
    - "{red|reddish|pink} {thenar|hypothenar} eminences"

palpable-gallbladder:
  name: Palpable gallbladder
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Courvoisier {sign|gallbladder}
    - gallbladder {felt|palpated}
    - nontender {enlarged|distended|palpable} gallbladder
    - "{cystic|globular} mass right upper quadrant"
    - "{globular|cystic} mass right costal margin"
    - "{nontender|painless} {mass|globular mass|cystic mass} {right upper quadrant|right costal margin}"

pancreas-encircling-duodenum:
  name: Pancreas encircling the duodenum
  kind: costly-test
  background: 0.0001
  wordings:
    - "pancreatic tissue {encircling|surrounding} duodenum"
    - ring of pancreatic tissue

pancreatic-atrophy:
  name: Pancreatic atrophy
  hpo: HP:6000156
  kind: costly-test
  background: 0.0005
  wordings:
    - "{atrophic|shrunken|fibrotic} pancreas"

pancreatic-calcifications:
  name: Pancreatic calcifications
  hpo: HP:0005213
  kind: costly-test
  background: {rate: 0.00015314969957216145, basis: derived}
  wordings:
    - calcifications {epigastrium|upper abdomen|mid-abdomen}
    - calcified pancreas
    - pancreatic {duct|} {stones|calculi}
    - "{epigastric|upper abdominal} calcifications"

pancreatic-cyst:
  name: Encapsulated pancreatic fluid collection
  hpo: HP:0001737
  kind: costly-test
  background: 0.0003
  wordings:
    - amylase-rich fluid
    - fluid collection {pancreas|lesser sac}
    - pseudocyst
    - "{anechoic|cystic|hypodense} collection {lesser sac|pancreas}"
    - "{cyst|cystic lesion|cystic mass|fluid collection|fluid-filled mass} {behind|posterior} stomach"
    - "{cyst|fluid collection|cystic lesion} {adjacent|tail|body|head} pancreas"
    - "{encapsulated|well-circumscribed|well-defined|walled-off} fluid collection {pancreas|epigastrium|upper abdomen|stomach}"
    - "{pancreatic|pancreas} {cyst|cystic lesion}"
    - "{peripancreatic|lesser sac|retrogastric} {cyst|cystic mass|cystic lesion}"
    - "{CT|MRI|MRCP|EUS} pseudocyst"
    - walled-off necrosis
    - "{cyst|fluid} high amylase"

pancreatic-cystic-mass:
  name: Cystic neoplasm of the pancreas on imaging
  is_a: [pancreatic-cyst, cystic-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{multilocular|multicystic|solid and cystic} {pancreatic|pancreas} {mass|lesion}"
    - "mural nodule {pancreatic|duct}"
    - cyst communicating pancreatic duct
    - Cystic mass of the pancreas

pancreatic-duct-dilation:
  name: Dilated pancreatic duct
  kind: costly-test
  background: {rate: 0.0006838198201732397, basis: derived}
  wordings:
    - chain of lakes
    - pancreatic {duct|ductal} {dilation|irregularity|beading|stricture}
    - "{irregular|beaded|tortuous} {dilated duct|pancreatic duct}"

pancreatic-inflammation:
  name: Pancreatic swelling or peripancreatic stranding
  kind: costly-test
  background: {rate: 0.00020153828408580481, basis: derived}
  wordings:
    - colon cutoff sign
    - pancreatic {edema|necrosis|enlargement}
    - peripancreatic {stranding|fluid|edema|inflammation}
    - sentinel loop
    - "{edematous|swollen|enlarged|inflamed} pancreas"
    - acute pancreatitis on imaging

pancreatic-mass:
  name: Pancreatic mass
  is_a: [mass-lesion]
  hpo: HP:6000409
  kind: costly-test
  background: 0.0002
  wordings:
    - pancreatic tumor
    - "{mass|lesion|tumor} {head|body|tail} pancreas"
    - "{mass|tumor|solid lesion|hypodense lesion|hypoechoic lesion|enhancing lesion} {pancreas|pancreatic head|pancreatic tail|uncinate}"

pas-positive-liver-globules:
  name: PAS-positive globules in hepatocytes
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - eosinophilic globules hepatocytes
    - "{PAS-positive|periodic acid-Schiff|diastase-resistant} {globules|granules hepatocytes|inclusions hepatocytes|granules liver}"

periductal-fibrosis:
  name: Onion-skin fibrosis around bile ducts
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - concentric fibrosis bile ducts
    - onion-skin fibrosis
    - onion-skin {ducts|periductal}
    - periductal concentric fibrosis

periportal-fibrosis:
  name: Periportal fibrosis
  hpo: HP:0001405
  kind: costly-test
  background: 0.0003
  wordings:
    - pipestem fibrosis
    - Symmers fibrosis
    - periportal thickening

pneumobilia:
  name: Pneumobilia
  hpo: HP:6000454
  kind: costly-test
  background: 0.0003
  wordings:
    - aerobilia
    - "{air|gas} {biliary tree|bile ducts}"

portal-hypertension:
  name: Portal hypertension
  hpo: HP:0001409
  kind: costly-test
  background: {rate: 0.0003365062094061282, basis: derived}
  wordings:
    - increased hepatic venous pressure gradient
    - portosystemic collaterals
    - recanalized umbilical vein
    - "{dilated|enlarged} portal vein"

portal-vein-thrombosis:
  name: Portal vein thrombosis
  is_a: [vein-thrombosis-any-site]
  hpo: HP:0030242
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{portal|splenic} vein {thrombus|thrombosis|occlusion|invasion}"
    - cavernous transformation portal
    - portal cavernoma

portosystemic-shunt-seen:
  name: Portal vein draining into a systemic vein
  kind: costly-test
  background: 0.0001
  wordings:
    - portal vein agenesis
    - "portal vein draining {inferior vena cava|IVC}"
    - hypoplastic intrahepatic portal branches

recent-biliary-procedure:
  name: Biliary stent or sphincterotomy
  kind: history
  background: 0.001
  wordings:
    - biliary {drain|instrumentation}
    - sphincterotomy
    - "{biliary|bile duct} stent"
    - ERCP {intervention|procedure|done|performed}
    - had ERCP
    - ERCP {weeks|months|days} ago

recurrent-jaundice:
  name: Recurrent mild jaundice
  hpo: HP:0001046
  is_a: [jaundice]
  kind: symptom
  background: 0.0003
  wordings:
    - "{episodes|bouts} {jaundice|yellowing|yellow eyes}"
    - "{intermittent|recurrent|episodic|transient|fluctuating} {jaundice|icterus|yellowing}"

reversed-portal-flow:
  name: Reversed portal flow
  is_a: [portal-hypertension]
  kind: costly-test
  background: 0.0003
  wordings:
    - portal flow reversal
    - hepatofugal flow

sausage-pancreas:
  name: Sausage-shaped pancreas
  kind: costly-test
  background: 0.0001
  wordings:
    - capsule-like rim
    - featureless pancreas
    - diffuse narrowing pancreatic duct

shrunken-liver:
  name: Shrunken liver
  kind: sign
  background: 0.0003
  wordings:
    - decreased liver {span|size}
    - liver small in size
    - small {nodular|shrunken|cirrhotic} liver
    - "{atrophic|shrinking|contracted} liver"

spider-angiomas:
  name: Spider angiomas
  hpo: HP:0012522
  kind: sign
  background: 0.002
  wordings:
    - blanch refill {center|centrally|outward}
    - central arteriole
    - central {red|} {dot|spot|punctum} {radiating|branching|legs}
    - spider veins {chest|trunk}
    - spider {nevi|telangiectasias|hemangiomas}
    - spider-like {vessels|lesions|veins}
    - vascular lesions radiating
    - vascular spiders
    - "{blanching|red} {lesions|papules|macules} {radiating|spider}"
    - "{spidery|spider-shaped|star-shaped} {red|vascular} {lesions|marks|spots}"

splenic-cyst-seen:
  name: Cystic lesion of the spleen
  is_a: [splenic-lesions]
  kind: costly-test
  background: 0.0002
  wordings:
    - "cystic {lesion|mass} spleen"
    - "cystic splenic {lesion|mass}"

splenic-lesions:
  name: Focal lesions of the spleen
  kind: costly-test
  background: 0.0005
  wordings:
    - "splenic {mass|nodules|lesion}"
    - hypodense lesions spleen
    - "splenic {cyst|tumor}"
    - hypoechoic lesion spleen

tender-hepatomegaly:
  name: Tender hepatomegaly
  is_a: [hepatomegaly, tender-liver]
  kind: sign
  background: 0.0005
  wordings:
    - liver edge tender and cm below
    - painful hepatomegaly
    - tender liver below costal margin
    - "{tender|painful} enlarged liver"

tender-liver:
  name: Tender liver
  is_a: [ruq-tenderness]
  kind: sign
  background: 0.001
  wordings:
    - hepatic tenderness
    - tender liver edge

twisted-gallbladder:
  name: Twisted or floating gallbladder
  kind: costly-test
  background: 0.0001
  wordings:
    - "{twisted|floating|rotated} gallbladder"
    - "twisted cystic {pedicle|duct}"

ugt1a1-variant:
  name: Reduced bilirubin glucuronidation
  is_a: [germline-variant]
  kind: costly-test
  background: {rate: 0.00020544501119382875, basis: derived}
  wordings:
    - decreased {UDP-glucuronosyltransferase|glucuronosyltransferase|glucuronyl transferase}
    - UGT1A1
