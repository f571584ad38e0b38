# yaml-language-server: $schema=../schema/findings.json

ecg-atrial-flutter:
  name: Flutter waves on ECG
  kind: routine-test
  background: 0.002
  wordings:
    - "sawtooth {waves|pattern|baseline}"
    - electrocardiogram atrial flutter
    - "flutter {2:1|variable} {block|conduction}"

ecg-wide-complex-tachycardia:
  name: Fast broad ventricular rhythm on ECG
  is_a: [ventricular-arrhythmia, ecg-wide-qrs]
  kind: routine-test
  background: 0.0005
  wordings:
    - broad QRS tachycardia
    - wide QRS tachycardia
    - "monomorphic {VT|ventricular tachycardia}"
    - "{capture|fusion} beats"
    - Wide-complex tachycardia

ecg-torsades:
  name: Polymorphic ventricular tachycardia
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.0005
  wordings:
    - polymorphic VT
    - twisting QRS
    - torsades

ecg-ventricular-fibrillation:
  name: Fibrillating ventricular rhythm on ECG
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.0005
  wordings:
    - shockable rhythm
    - VF arrest
    - V-fib
    - defibrillated

ecg-bidirectional-vt:
  name: Bidirectional ventricular tachycardia
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.0001
  wordings:
    - bidirectional VT

ecg-ventricular-ectopy:
  name: Ventricular ectopic beats
  is_a: [ventricular-arrhythmia]
  kind: routine-test
  background: 0.003
  wordings:
    - bigeminy
    - trigeminy
    - ventricular extrasystoles
    - PVCs
    - premature ventricular beats
    - premature ventricular complexes

ecg-second-degree-block:
  name: Dropped beats on ECG
  is_a: [ecg-av-block]
  kind: routine-test
  background: 0.0005
  wordings:
    - nonconducted P waves
    - "progressive PR {prolongation|lengthening}"
    - "2:1 AV block"
    - Mobitz
    - Wenckebach

ecg-sinus-pauses:
  name: Sinus pauses
  kind: routine-test
  background: 0.0005
  wordings:
    - sinus arrest
    - "sinoatrial {exit |}block"
    - tachy-brady
    - chronotropic incompetence

ecg-junctional-rhythm:
  name: Junctional rhythm
  kind: routine-test
  background: 0.0005
  wordings:
    - "junctional {escape|bradycardia}"
    - nodal rhythm

ecg-brugada-pattern:
  name: Coved ST elevation in V1 to V3
  is_a: [ecg-st-elevation]
  kind: routine-test
  background: 0.0001
  wordings:
    - "coved {ST|type}"
    - "Brugada {pattern|sign}"
    - saddleback ST
    - "positive {ajmaline|flecainide} {test|challenge}"

ecg-epsilon-wave:
  name: Epsilon wave
  kind: routine-test
  background: 0.0001
  wordings:
    - epsilon potentials
    - late potentials signal-averaged

ecg-wide-qrs:
  name: Wide QRS complex
  kind: routine-test
  background: 0.006
  wordings:
    - "QRS {widening|prolongation|broadening}"
    - "{prolonged|widened|broad} QRS"
    - intraventricular conduction delay

ecg-terminal-r-avr:
  name: Terminal R wave in aVR
  kind: routine-test
  background: 0.0002
  wordings:
    - "{tall|dominant|prominent} R aVR"

ecg-osborn-waves:
  name: Osborn waves
  kind: routine-test
  background: 0.0001
  wordings:
    - J waves
    - Osborne waves

ecg-scooped-st:
  name: Scooped ST segments
  is_a: [ecg-st-depression]
  kind: routine-test
  background: 0.0005
  wordings:
    - digitalis effect
    - reverse tick
    - sagging ST

ecg-right-axis:
  name: Rightward QRS axis
  kind: routine-test
  background: 0.004
  exclusive: [qrs-axis]
  wordings:
    - rightward axis
    - Right axis deviation

ecg-rvh:
  name: Thickened right ventricular wall
  is_a: [right-heart-strain]
  kind: routine-test
  background: 0.0015
  wordings:
    - "{tall|dominant} R wave V1"
    - Right ventricular hypertrophy
    - RVH

ecg-short-pr:
  name: Abnormally brief PR interval
  kind: routine-test
  background: 0.0005
  wordings:
    - shortened PR
    - Short PR interval

pacemaker-capture-failure:
  name: Failure of a pacemaker to capture or sense
  kind: routine-test
  background: 0.0002
  wordings:
    - loss of capture
    - "failure to {capture|pace}"
    - undersensing
    - oversensing
    - "lead {fracture|dislodgement|displacement}"
    - high lead impedance

right-atrial-enlargement:
  name: Large right atrium
  is_a: [right-heart-strain]
  kind: costly-test
  background: 0.0015
  wordings:
    - "{dilated|enlarged} right atrium"
    - "right atrial {dilation|dilatation}"
    - P pulmonale

biatrial-enlargement:
  name: Large left and right atria
  is_a: [left-atrial-enlargement]
  kind: costly-test
  background: 0.0003
  wordings:
    - "biatrial {dilation|dilatation}"
    - "both atria {enlarged|dilated}"
    - biatrial enlargement

echo-atrial-shunt:
  name: Shunt across the atrial septum
  kind: costly-test
  background: 0.001
  wordings:
    - "interatrial {shunt|communication|defect}"
    - "ostium {secundum|primum}"
    - sinus venosus defect
    - patent foramen ovale

echo-ventricular-shunt:
  name: Shunt across the ventricular septum
  kind: costly-test
  background: 0.0003
  wordings:
    - "interventricular {shunt|communication|defect}"
    - "{perimembranous|muscular|malalignment} {defect|VSD}"
    - oxygen step-up right ventricle

echo-ductal-flow:
  name: Ductal flow from the aorta to the pulmonary artery
  kind: costly-test
  background: 0.0003
  wordings:
    - ductal shunt
    - continuous flow pulmonary artery
    - flow through ductus

right-to-left-shunt:
  name: Right-to-left shunt
  kind: costly-test
  background: 0.0003
  wordings:
    - "{positive|delayed} bubble {study|test}"
    - bidirectional shunt
    - shunt reversal
    - intrapulmonary shunt

overriding-aorta:
  name: Overriding aorta
  kind: costly-test
  background: 0.0001
  wordings:
    - aortic override
    - aorta overrides septum

boot-shaped-heart:
  name: Boot-shaped heart
  kind: routine-test
  background: 0.0001
  wordings:
    - coeur en sabot
    - upturned cardiac apex

ventriculoarterial-discordance:
  name: Ventriculoarterial discordance
  kind: costly-test
  background: 0.0001
  wordings:
    - aorta arising from right ventricle
    - "parallel great {arteries|vessels}"
    - egg on string

rv-outflow-obstruction:
  name: Obstructed right ventricular outflow
  kind: costly-test
  background: 0.0003
  wordings:
    - "RVOT {obstruction|gradient|stenosis}"
    - infundibular stenosis
    - doming pulmonary valve
    - transpulmonary valve gradient

echo-tricuspid-regurgitation:
  name: Tricuspid regurgitant jet
  is_a: [right-sided-valve-disease]
  kind: costly-test
  background: 0.002
  wordings:
    - "{severe|torrential} TR"
    - tricuspid annular dilation
    - hepatic vein systolic reversal

displaced-tricuspid-valve:
  name: Apically displaced tricuspid valve
  is_a: [right-sided-valve-disease]
  kind: costly-test
  background: 0.0001
  wordings:
    - atrialized right ventricle
    - "apical displacement {septal|tricuspid} leaflet"
    - sail-like leaflet

aortic-narrowing:
  name: Narrowing of the aorta
  kind: costly-test
  background: 0.0003
  wordings:
    - "{juxtaductal|isthmic|isthmus} narrowing"
    - narrowed descending aorta
    - aortic shelf
    - figure 3 sign

rib-notching:
  name: Rib notching
  kind: routine-test
  background: 0.0001
  wordings:
    - notched ribs
    - intercostal collaterals

radiofemoral-delay:
  name: Radiofemoral delay
  is_a: [diminished-leg-pulses]
  kind: sign
  background: 0.0002
  wordings:
    - brachiofemoral delay
    - delayed femoral pulses
    - arm-leg pressure gradient
    - blood pressure lower in legs

lv-hypertrabeculation:
  name: Prominent left ventricular trabeculation
  kind: costly-test
  background: 0.0003
  wordings:
    - hypertrabeculation
    - intertrabecular recesses
    - "noncompacted {layer|myocardium}"
    - spongy myocardium

ventricular-outpouching:
  name: Dyskinetic outpouching of the left ventricle
  kind: costly-test
  background: 0.0003
  wordings:
    - "{apical|ventricular} outpouching"
    - dyskinetic bulge
    - aneurysmal apex

rv-fibrofatty-change:
  name: Fibrofatty or dyskinetic right ventricle
  kind: costly-test
  background: 0.0003
  wordings:
    - "fibrofatty {replacement|infiltration} {myocardium|ventricle}"
    - "right ventricular {dyskinesia|akinesia|microaneurysms}"

late-gadolinium-enhancement:
  name: Late gadolinium enhancement
  kind: costly-test
  background: 0.001
  wordings:
    - LGE
    - delayed myocardial enhancement
    - "myocardial {scar|fibrosis} MRI"

infiltrated-myocardium:
  name: Sparkling myocardium or apical sparing
  kind: costly-test
  background: 0.0003
  wordings:
    - "{granular|speckled|sparkling} myocardium"
    - apical sparing
    - ground-glass myocardium

cardiac-bone-tracer-uptake:
  name: Cardiac uptake of bone tracer
  kind: costly-test
  background: 0.0001
  wordings:
    - "{pyrophosphate|PYP|DPD} {uptake|scan positive}"
    - Perugini grade

myocardial-fdg-uptake:
  name: Patchy myocardial FDG uptake
  kind: costly-test
  background: 0.0003
  wordings:
    - "{focal|patchy} cardiac uptake PET"
    - basal septal thinning

restrictive-filling:
  name: Restrictive ventricular filling
  is_a: [diastolic-dysfunction]
  kind: costly-test
  background: 0.0003
  wordings:
    - "restrictive {physiology|filling pattern}"
    - short deceleration time

flail-mitral-leaflet:
  name: Flail mitral segment
  is_a: [echo-mitral-regurgitation]
  kind: costly-test
  background: 0.0003
  wordings:
    - ruptured papillary head
    - flail mitral leaflet
    - flail leaflet
    - ruptured chordae

stuck-prosthetic-leaflet:
  name: Restricted prosthetic valve leaflet
  kind: costly-test
  background: 0.0001
  wordings:
    - "stuck {valve|leaflet}"
    - "{high|elevated|increased} {transprosthetic|prosthetic} gradient"
    - immobile disc

paravalvular-abscess:
  name: Paravalvular extension of infection
  is_a: [valve-vegetation]
  kind: costly-test
  background: 0.0001
  wordings:
    - annular abscess
    - valve dehiscence
    - leaflet perforation
    - paravalvular abscess
    - perivalvular abscess
    - aortic root abscess

anomalous-coronary-course:
  name: Coronary artery with an abnormal origin or course
  kind: costly-test
  background: 0.0003
  wordings:
    - interarterial course
    - "coronary arising from {opposite sinus|pulmonary artery}"
    - slit-like ostium

coronary-dissection-flap:
  name: Coronary intimal flap or intramural hematoma
  kind: costly-test
  background: 0.0003
  wordings:
    - "coronary {false|double} lumen"
    - coronary intramural hematoma
    - long smooth coronary narrowing

coronary-spasm:
  name: Coronary spasm on angiography
  kind: costly-test
  background: 0.0003
  wordings:
    - "{acetylcholine|ergonovine} provocation positive"
    - stenosis resolved intracoronary nitroglycerin

coronary-aneurysms:
  name: Coronary aneurysms
  kind: costly-test
  background: 0.0003
  wordings:
    - "coronary artery {aneurysm|ectasia|dilation|dilatation}"
    - dilated coronary arteries

thoracic-aortic-dilation:
  name: Widened thoracic aorta on imaging
  is_a: [dilated-aortic-root]
  kind: costly-test
  background: 0.001
  wordings:
    - dilated descending aorta
    - enlarged descending aorta
    - aneurysmal descending aorta
    - "{dilated|aneurysmal} aortic arch"
    - enlarged aortic knob
    - Dilated thoracic aorta
    - dilated ascending aorta
    - enlarged ascending aorta
    - aneurysm ascending aorta

saccular-arterial-outpouching:
  name: Saccular arterial outpouching
  kind: costly-test
  background: 0.0003
  wordings:
    - saccular aneurysm
    - contained arterial rupture
    - lobulated aneurysm

to-and-fro-flow:
  name: To-and-fro flow in a perivascular sac
  kind: costly-test
  background: 0.0003
  wordings:
    - "yin-yang {sign|flow}"
    - "to-and-fro {waveform|Doppler}"

aortic-wall-thickening:
  name: Thickened or inflamed aortic wall
  kind: costly-test
  background: 0.0003
  wordings:
    - periaortitis
    - coated aorta
    - periaortic soft tissue
    - periaortic cuff
    - "{concentric|circumferential} arterial wall thickening"
    - aortitis

periaortic-gas:
  name: Periaortic gas
  kind: costly-test
  background: 0.0001
  wordings:
    - "perigraft {gas|air|fluid}"
    - gas aneurysm sac
    - graft visible in duodenum

subclavian-stenosis:
  name: Narrowed subclavian artery
  kind: costly-test
  background: 0.0003
  wordings:
    - "subclavian {stenosis|occlusion}"
    - aortic arch branch stenosis

vertebral-flow-reversal:
  name: Vertebral flow reversal
  kind: costly-test
  background: 0.0001
  wordings:
    - "{retrograde|reversed} vertebral {artery |}flow"

string-of-beads-artery:
  name: String-of-beads artery
  kind: costly-test
  background: 0.0002
  wordings:
    - "beaded carotid artery"
    - string of beads
    - beading renal artery

corkscrew-collaterals:
  name: Corkscrew collaterals
  kind: costly-test
  background: 0.0001
  wordings:
    - "corkscrew {vessels|arteries}"
    - segmental distal arterial occlusions

limb-artery-occlusion:
  name: Abrupt occlusion of a limb artery
  kind: costly-test
  background: 0.0003
  wordings:
    - "{femoral|popliteal|brachial|iliac} artery {embolus|thrombus}"
    - absent Doppler signal

svc-obstruction:
  name: Compressed or occluded superior vena cava
  is_a: [svc-syndrome]
  kind: costly-test
  background: 0.0003
  wordings:
    - SVC compression
    - SVC thrombus
    - SVC occlusion
    - SVC stenosis
    - superior vena cava thrombus
    - superior vena cava encasement
    - SVC obstruction
    - superior vena cava compression

ivc-thrombus:
  name: Thrombus in the inferior vena cava
  is_a: [venous-thrombus-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "IVC {thrombus|thrombosis|extension}"
    - caval thrombus

jugular-vein-thrombus:
  name: Jugular vein thrombus
  is_a: [venous-thrombus-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "jugular {vein |}{thrombosis|thrombophlebitis}"
    - thrombosed internal jugular

superficial-vein-thrombus:
  name: Superficial vein thrombus
  kind: costly-test
  background: 0.0003
  wordings:
    - "saphenous {vein |}{thrombus|thrombosis}"
    - noncompressible superficial vein

venous-reflux:
  name: Venous reflux on duplex
  kind: costly-test
  background: 0.003
  wordings:
    - "saphenous {reflux|incompetence}"
    - "incompetent {perforators|venous valves}"
    - saphenofemoral incompetence

lymphatic-dermal-backflow:
  name: Lymphatic dermal backflow
  kind: costly-test
  background: 0.0003
  wordings:
    - dermal backflow
    - "delayed lymphatic {drainage|transport}"
    - abnormal lymphoscintigraphy

positive-tilt-test:
  name: Positive tilt test
  kind: costly-test
  background: 0.0003
  wordings:
    - "tilt {table |}{positive|reproduced}"
    - head-up tilt positive

arteriovenous-shunting:
  name: Arteriovenous malformation of a viscus
  kind: costly-test
  background: 0.0003
  wordings:
    - "{hepatic|liver|pulmonary|lung} {AVM|arteriovenous fistula}"
    - feeding artery draining vein

contrast-extravasation:
  name: Active contrast extravasation
  kind: costly-test
  background: 0.0005
  wordings:
    - contrast blush
    - active extravasation
    - active arterial bleeding CT

hypervascular-mass:
  name: Hypervascular mass
  kind: costly-test
  background: 0.001
  wordings:
    - "{hypervascular|highly vascular|hyperenhancing} {tumor|lesion}"
    - tumor blush
    - avidly enhancing mass

continuous-murmur:
  name: Continuous murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.0005
  wordings:
    - machinery murmur
    - machine-like murmur
    - Gibson murmur

pulmonic-area-murmur:
  name: Murmur at the left upper sternal border
  is_a: [heart-murmur]
  kind: sign
  background: 0.002
  wordings:
    - murmur pulmonary area
    - murmur second left intercostal space

interscapular-murmur:
  name: Interscapular murmur
  is_a: [heart-murmur]
  kind: sign
  background: 0.0002
  wordings:
    - murmur between shoulder blades
    - murmur radiating to back

prominent-v-wave:
  name: Prominent jugular v wave
  kind: sign
  background: 0.0005
  wordings:
    - "{giant|large} {v|cv} waves"
    - Lancisi sign

differential-cyanosis:
  name: Differential cyanosis
  is_a: [cyanosis]
  kind: sign
  background: 0.0001
  wordings:
    - cyanosis toes sparing fingers
    - preductal postductal difference

hypercyanotic-spells:
  name: Hypercyanotic spells
  is_a: [cyanosis]
  kind: symptom
  background: 0.0001
  wordings:
    - "{tet|blue|cyanotic} spells"
    - squats to relieve breathlessness
    - squatting episodes

postural-tachycardia:
  name: Postural tachycardia
  kind: sign
  background: 0.002
  wordings:
    - orthostatic tachycardia
    - "heart {races|racing} on standing"
    - "heart rate {rise|increase} standing"

orthostatic-intolerance:
  name: Lightheadedness on standing
  is_a: [dizziness]
  kind: symptom
  background: 0.01
  wordings:
    - "{dizzy|dizziness|lightheaded} {standing up|upon standing}"
    - "postural {dizziness|lightheadedness}"

skipped-beats:
  name: Sensation of dropped heartbeats
  is_a: [palpitations]
  kind: symptom
  background: 0.005
  wordings:
    - missed beats
    - extra heartbeats
    - flip-flop chest
    - skipped beats
    - heart skips beat

arm-claudication:
  name: Arm claudication
  kind: symptom
  background: 0.0005
  wordings:
    - "arm {fatigue|cramping|tires} with {use|exercise|exertion}"
    - upper limb claudication

absent-arm-pulse:
  name: Weak or absent arm pulse
  is_a: [asymmetric-pulses-or-pressure]
  kind: sign
  background: 0.0005
  wordings:
    - "{absent|weak|diminished|impalpable} {radial|brachial|ulnar} pulse"
    - abnormal Allen test

subclavian-bruit:
  name: Subclavian bruit
  kind: sign
  background: 0.0005
  wordings:
    - "{supraclavicular|infraclavicular} bruit"

pulsatile-limb-mass:
  name: Pulsatile mass of a limb or groin
  kind: sign
  background: 0.0005
  wordings:
    - "{pulsatile|pulsating|expansile} {groin|femoral|popliteal|thigh|arm} {mass|swelling|lump}"

acutely-pale-limb:
  name: Pale pulseless limb
  kind: sign
  background: 0.0005
  wordings:
    - "{pale|white|mottled} cold {leg|foot|arm|hand}"

dilated-chest-wall-veins:
  name: Venous collaterals over the chest
  is_a: [svc-syndrome]
  kind: sign
  background: 0.0003
  wordings:
    - prominent chest wall veins
    - engorged chest veins
    - collateral chest veins
    - dilated chest wall veins
    - distended chest wall veins
    - distended chest veins
    - prominent chest veins
    - engorged chest wall veins
    - collateral chest wall veins

arm-swelling:
  name: Arm swelling
  is_a: [limb-swelling]
  kind: sign
  background: 0.002
  wordings:
    - swollen arm
    - "{arm|upper extremity|upper limb} edema"

leg-heaviness:
  name: Leg heaviness
  kind: symptom
  background: 0.005
  wordings:
    - "heavy {aching |}legs"
    - legs ache after standing

stemmer-sign:
  name: Stemmer sign
  kind: sign
  background: 0.0003
  wordings:
    - Kaposi-Stemmer
    - squared toes
    - elephantiasis
