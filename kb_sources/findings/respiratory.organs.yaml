# yaml-language-server: $schema=../schema/findings.json

barking-cough:
  name: Barking cough
  is_a: [cough]
  kind: symptom
  background: 0.001
  wordings:
    - "{barky|croupy|seal-like|brassy} cough"
    - cough like seal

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

inspiratory-whoop:
  name: Inspiratory whoop
  kind: symptom
  background: 0.0002
  wordings:
    - whooping
    - whoop after coughing

post-tussive-vomiting:
  name: Vomiting after coughing
  is_a: [vomiting]
  kind: symptom
  background: 0.001
  wordings:
    - "posttussive {emesis|vomiting}"
    - coughs until vomits

choking-episode:
  name: Choking episode
  kind: symptom
  background: 0.002
  wordings:
    - choked on
    - sudden choking
    - "choking while playing"
    - choking while eating

cough-with-swallowing:
  name: Cough with swallowing
  is_a: [cough]
  kind: symptom
  background: 0.001
  wordings:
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

massive-hemoptysis:
  name: Massive hemoptysis
  is_a: [hemoptysis]
  kind: symptom
  background: 0.0002
  wordings:
    - "{life-threatening|large-volume} hemoptysis"
    - coughing cups of blood

mucus-plug-expectoration:
  name: Coughing up mucus plugs
  is_a: [productive-cough]
  kind: symptom
  background: 0.0002
  wordings:
    - "brown {mucus |}plugs"
    - bronchial casts
    - "expectorated {plugs|casts}"

black-sputum:
  name: Black sputum
  is_a: [productive-cough]
  kind: symptom
  background: 0.0001
  wordings:
    - melanoptysis
    - "{carbonaceous|sooty} sputum"

chest-retractions:
  name: Chest retractions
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

bowel-sounds-in-chest:
  name: Bowel sounds in chest
  kind: sign
  background: 0.0001
  wordings:
    - "bowel sounds {hemithorax|thorax}"

chest-wall-mass:
  name: Chest wall mass
  kind: sign
  background: 0.0005
  wordings:
    - "chest wall {lump|swelling|tumor}"
    - "{sternal|rib} {mass|swelling}"

anterior-mediastinal-mass:
  name: Anterior mediastinal mass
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

posterior-mediastinal-mass:
  name: Posterior mediastinal mass
  is_a: [mediastinal-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{paravertebral|paraspinal} {mass|tumor}"
    - "posterior mediastinum {mass|tumor}"

mediastinal-cyst:
  name: Mediastinal cyst
  is_a: [mediastinal-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{subcarinal|paratracheal} cystic {mass|lesion}"
    - "cystic {mass|lesion} mediastinum"

mediastinal-fluid-collection:
  name: Mediastinal fluid collection
  kind: costly-test
  background: 0.0003
  wordings:
    - "mediastinal abscess"
    - "mediastinal fat stranding"
    - retrosternal collection
    - sternal dehiscence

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

spiculated-lung-lesion:
  name: Spiculated lung lesion
  is_a: [lung-mass]
  kind: costly-test
  background: 0.0004
  wordings:
    - "pleural {indentation|retraction}"
    - "{part-solid|subsolid} nodule"
    - "spiculated {lung|lobe} {nodule|mass}"

endobronchial-lesion:
  name: Endobronchial lesion
  kind: invasive
  background: 0.0003
  wordings:
    - endobronchial growth
    - endobronchial polyp
    - "{mass|tumor} {obstructing|occluding} bronchus"
    - endobronchial mass
    - endobronchial tumor

airway-foreign-body:
  name: Foreign body in the airway
  kind: costly-test
  background: 0.0003
  wordings:
    - "foreign body {bronchus|trachea|bronchoscopy}"
    - endobronchial foreign body

unilateral-hyperlucent-lung:
  name: Unilateral hyperlucent lung
  kind: routine-test
  background: 0.0003
  wordings:
    - "unilateral {hyperinflation|air trapping}"
    - obstructive emphysema

tracheal-narrowing:
  name: Tracheal narrowing
  kind: costly-test
  background: 0.0003
  wordings:
    - "{narrowed|stenotic} trachea"
    - "subglottic {narrowing|stenosis}"
    - "tracheal {compression|wall thickening}"
    - tracheomalacia

flattened-flow-volume-loop:
  name: Flattened flow volume loop
  kind: costly-test
  background: 0.0003
  wordings:
    - "{flattened|flattening|plateau} {inspiratory|flow-volume} {loop|limb|curve}"
    - fixed upper airway obstruction

lung-cysts:
  name: Thin-walled lung cysts
  kind: costly-test
  background: 0.0003
  wordings:
    - "{pulmonary|lung} cysts"
    - "cystic lung {disease|lesions|changes}"
    - pneumatoceles

crazy-paving:
  name: Crazy-paving pattern
  is_a: [ground-glass-opacities]
  kind: costly-test
  background: 0.0001
  wordings:
    - crazy paving

tree-in-bud:
  name: Tree-in-bud opacities
  kind: costly-test
  background: 0.001
  wordings:
    - branching centrilobular opacities
    - tree in bud

centrilobular-nodules:
  name: Centrilobular nodules
  is_a: [multiple-lung-nodules]
  kind: costly-test
  background: 0.0008
  wordings:
    - "centrilobular {micronodules|ground-glass nodules}"

mosaic-attenuation:
  name: Mosaic attenuation
  kind: costly-test
  background: 0.001
  wordings:
    - "mosaic {perfusion|pattern lung}"
    - expiratory air trapping
    - headcheese sign

lung-halo-sign:
  name: Lung nodule with a ground-glass halo
  kind: costly-test
  background: 0.0003
  wordings:
    - "nodules {surrounding|surrounded} ground-glass"
    - "{CT|nodule} halo sign"

reversed-halo-sign:
  name: Reversed halo sign
  is_a: [pulmonary-infiltrate]
  kind: costly-test
  background: 0.0001
  wordings:
    - reverse halo
    - atoll sign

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

peripheral-consolidation:
  name: Peripheral consolidation
  is_a: [pulmonary-infiltrate]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{subpleural|peripheral} {consolidations|infiltrates}"
    - photographic negative pulmonary edema

subpleural-sparing:
  name: Subpleural sparing
  kind: costly-test
  background: 0.0002
  wordings:
    - "sparing subpleural {lung|region}"

septal-thickening:
  name: Thick interlobular septa
  is_a: [interstitial-opacities]
  kind: costly-test
  background: 0.002
  wordings:
    - thickened interlobular septa
    - "lymphangitic {spread|carcinomatosis}"
    - Interlobular septal thickening

traction-bronchiectasis:
  name: Tractional bronchial dilation
  is_a: [bronchial-dilation]
  kind: costly-test
  background: 0.0005
  wordings:
    - traction bronchiolectasis

mucoid-impaction:
  name: Mucoid impaction
  kind: costly-test
  background: 0.0003
  wordings:
    - high-attenuation mucus
    - central bronchiectasis
    - bronchocele
    - "finger-in-glove {sign|opacity}"

progressive-massive-fibrosis:
  name: Coalescent fibrotic lung masses
  kind: costly-test
  background: 0.0001
  wordings:
    - "conglomerate {masses|opacities}"
    - coal macules
    - progressive massive fibrosis

radiation-field-opacity:
  name: Lung opacity confined to a radiation field
  is_a: [pulmonary-infiltrate]
  kind: costly-test
  background: 0.0001
  wordings:
    - "opacities {within|conforming} radiation {field|port}"
    - straight-edge effect

systemic-lung-artery:
  name: Systemic artery feeding the lung
  kind: costly-test
  background: 0.0001
  wordings:
    - "{aberrant|anomalous|feeding} artery from {descending|thoracic} aorta"
    - anomalous systemic arterial supply

mismatched-perfusion-defects:
  name: Mismatched defects on a lung perfusion scan
  kind: costly-test
  background: 0.0003
  wordings:
    - segmental perfusion defects
    - "pulmonary artery {webs|bands}"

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

pleural-thickening:
  name: Thick or nodular pleura
  kind: costly-test
  background: 0.001
  wordings:
    - "pleural {nodules|nodularity|mass|rind}"
    - pleural-based mass
    - pleural thickening

loculated-effusion:
  name: Loculated pleural effusion
  is_a: [pleural-effusion]
  kind: costly-test
  background: 0.0005
  wordings:
    - "{septated|multiloculated} pleural {effusion|fluid|collection}"
    - split pleura sign

massive-pleural-effusion:
  name: Massive pleural effusion
  is_a: [pleural-effusion]
  kind: costly-test
  background: 0.0005
  wordings:
    - "{opacified|whiteout} hemithorax"
    - large pleural effusion

elevated-hemidiaphragm:
  name: High-riding hemidiaphragm
  kind: routine-test
  background: 0.002
  wordings:
    - "{raised|elevated|paralyzed} diaphragm"
    - phrenic nerve palsy
    - elevated hemidiaphragm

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

low-nasal-nitric-oxide:
  name: Low nasal nitric oxide
  kind: costly-test
  background: 0.0001
  wordings:
    - "nasal {nitric oxide|NO} {reduced|decreased}"

high-exhaled-nitric-oxide:
  name: High fraction of exhaled nitric oxide
  kind: costly-test
  background: 0.002
  wordings:
    - high FeNO
    - exhaled nitric oxide elevated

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

bloody-pleural-fluid:
  name: Bloody pleural fluid
  is_a: [pleural-effusion]
  kind: invasive
  background: 0.0002
  wordings:
    - "{hemorrhagic|serosanguineous|blood-stained} pleural {fluid|effusion}"
    - "blood from chest {tube|drain}"

chylous-fluid:
  name: Milky pleural or ascitic fluid
  kind: invasive
  background: 0.0002
  wordings:
    - "chylous {effusion|ascites|fluid}"
    - "milky {pleural|ascitic} fluid"
    - chylomicrons pleural fluid
    - pleural triglycerides elevated

lymphocytic-effusion:
  name: Lymphocytic effusion
  kind: invasive
  background: 0.0005
  wordings:
    - "lymphocytic {exudate|pleural fluid|ascites}"
    - "lymphocyte-predominant {effusion|exudate}"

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

milky-lavage:
  name: Milky PAS-positive lavage fluid
  kind: invasive
  background: 0.0001
  wordings:
    - "milky {BAL|lavage|bronchoalveolar}"
    - "PAS-positive {proteinaceous|alveolar|lipoproteinaceous} material"

lipid-laden-macrophages:
  name: Lipid-laden alveolar macrophages
  kind: invasive
  background: 0.0002
  wordings:
    - oil red O macrophages
    - foamy alveolar macrophages
