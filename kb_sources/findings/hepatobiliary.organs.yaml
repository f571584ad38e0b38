# yaml-language-server: $schema=../schema/findings.json

liver-central-scar:
  name: Liver mass with a central scar
  is_a: [liver-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - central stellate scar
    - "spoke-wheel {vascularity|pattern}"
    - "central scar {liver|lesion|mass}"

liver-nodular-enhancement:
  name: Peripheral nodular enhancement with fill-in
  is_a: [liver-mass]
  kind: costly-test
  background: 0.001
  wordings:
    - peripheral nodular enhancement
    - "centripetal {filling|fill-in|enhancement}"
    - hyperechoic liver lesion

liver-delayed-enhancement:
  name: Liver mass with capsular retraction
  is_a: [liver-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - capsular retraction
    - delayed progressive enhancement liver

daughter-cysts:
  name: Cyst with daughter cysts or membranes
  kind: costly-test
  background: 0.0001
  wordings:
    - "daughter {cysts|vesicles}"
    - water lily sign
    - "{floating|detached} membranes"
    - hydatid sand

liver-tracts:
  name: Branching subcapsular liver tracts
  kind: costly-test
  background: 0.0001
  wordings:
    - "{tunnel-like|serpiginous|tortuous} {liver|hepatic} {lesions|tracts}"

periportal-fibrosis:
  name: Periportal fibrosis
  kind: costly-test
  background: 0.0003
  wordings:
    - pipestem fibrosis
    - Symmers fibrosis
    - periportal thickening

hepatosplenic-microabscesses:
  name: Hepatosplenic microabscesses
  kind: costly-test
  background: 0.0003
  wordings:
    - "{splenic|hepatic} microabscesses"
    - splenic abscess

splenic-lesions:
  name: Focal lesions of the spleen
  kind: costly-test
  background: 0.0005
  wordings:
    - "splenic {mass|nodules|lesion}"
    - hypodense lesions spleen

gallbladder-mass:
  name: Gallbladder mass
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

hilar-biliary-mass:
  name: Mass of the bile duct
  kind: costly-test
  background: 0.0003
  wordings:
    - "{bile duct|biliary} {mass|tumor}"
    - "{mass|stricture} {hepatic hilum|biliary confluence|porta hepatis}"
    - Bismuth type

cystic-bile-duct-dilation:
  name: Cystic bile duct dilation
  is_a: [bile-duct-dilation]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fusiform|cystic|saccular} {dilation|dilatation} {bile duct|CBD}"
    - Todani
    - anomalous pancreaticobiliary junction

hepatic-duct-compression:
  name: Stone compressing the common hepatic duct
  kind: costly-test
  background: 0.0001
  wordings:
    - "stone impacted {cystic duct|gallbladder neck|Hartmann pouch}"
    - extrinsic compression hepatic duct

absent-biliary-excretion:
  name: Atretic gallbladder or triangular cord
  kind: costly-test
  background: 0.0001
  wordings:
    - triangular cord
    - "{atretic|ghost} gallbladder"
    - HIDA nonexcretion

reversed-portal-flow:
  name: Reversed portal flow
  is_a: [portal-hypertension]
  kind: costly-test
  background: 0.0003
  wordings:
    - portal flow reversal
    - hepatofugal flow

high-liver-stiffness:
  name: Stiff liver on elastography
  kind: costly-test
  background: 0.002
  wordings:
    - elevated liver stiffness
    - "{FibroScan|elastography} {fibrosis|elevated}"

sausage-pancreas:
  name: Sausage-shaped pancreas
  kind: costly-test
  background: 0.0001
  wordings:
    - capsule-like rim
    - featureless pancreas
    - diffuse narrowing pancreatic duct

pancreatic-cystic-mass:
  name: Cystic neoplasm of the pancreas on imaging
  is_a: [pancreatic-cyst]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{multilocular|multicystic|solid and cystic} {pancreatic|pancreas} {mass|lesion}"
    - "mural nodule {pancreatic|duct}"
    - cyst communicating pancreatic duct
    - Cystic mass of the pancreas

mucin-from-papilla:
  name: Mucin extruding from the papilla
  kind: invasive
  background: 0.0001
  wordings:
    - "fish-mouth {papilla|ampulla}"
    - "{patulous|gaping} papilla"
    - intraductal mucin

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
