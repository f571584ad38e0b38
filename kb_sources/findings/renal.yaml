# yaml-language-server: $schema=../schema/findings.json

abnormal-urodynamics:
  name: Abnormal urodynamic study
  kind: costly-test
  background: 0.001
  wordings:
    - "{involuntary|uninhibited} detrusor contractions"
    - "{underactive|acontractile|areflexic|overactive} detrusor"
    - "{low|poor|reduced} bladder compliance"
    - low leak point pressure
    - "urodynamics {dyssynergia|overactivity}"

absent-kidney:
  name: Congenitally absent kidney
  is_a: [renal-malformation]
  kind: costly-test
  background: 0.0004
  wordings:
    - renal agenesis
    - congenital solitary kidney
    - empty renal fossa

alkaline-urine:
  name: Alkaline urine
  hpo: HP:0032944
  kind: routine-test
  background: 0.01
  measured:
    urine-ph: [{from: 6.5}]
  wordings:
    - high urine pH
    - inappropriately alkaline urine
    - failure acidify urine

aminoaciduria:
  name: Aminoaciduria
  hpo: HP:0003355
  kind: routine-test
  background: 0.0001
  wordings:
    - amino acids in urine
    - low-molecular-weight proteinuria

anuria:
  name: Anuria
  hpo: HP:0100519
  is_a: [oliguria]
  kind: symptom
  background: 0.0005
  wordings:
    - anuric
    - no urine output
    - not passed urine
    - not urinated {hours|day|days|since|all}
    - stopped making urine

asymmetric-kidneys:
  name: Asymmetric kidney size
  kind: costly-test
  background: 0.0005
  wordings:
    - kidney size discrepancy
    - renal {size asymmetry|asymmetry}
    - unilateral {small|atrophic|shrunken} kidney
    - "{left|right|one} kidney {smaller|atrophic|shrunken}"

bacteriuria:
  name: Bacteriuria
  hpo: HP:0012461
  kind: routine-test
  background: 0.012
  wordings:
    - leukocytes and bacteria
    - positive urine culture
    - Staphylococcus saprophyticus
    - "{colony-forming units|CFU/mL}"
    - "{many|numerous|moderate|abundant} bacteria"
    - "{sediment|microscopy} bacteria"
    - "{urine|urinalysis|UA} {bacteria|gram-negative rods}"
    - "urine culture {grows|grew|growing|colonies}"

bear-paw-kidney:
  name: Bear paw kidney
  kind: costly-test
  background: 0.0001
  wordings:
    - bear paw
    - nonfunctioning enlarged kidney

bilateral-flank-masses:
  name: Bilateral flank masses
  is_a: [flank-mass]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - bilateral palpable kidneys
    - bilateral {palpable|} {abdominal|upper abdominal} masses
    - masses both flanks

bilirubinuria:
  name: Bilirubinuria
  hpo: HP:0031811
  kind: routine-test
  background: 0.001
  measured:
    urine-bilirubin: {from: 1}
  wordings:
    - "{urine|dipstick|urinalysis} bilirubin"

bladder-calculus-seen:
  name: Stone in the bladder on imaging
  is_a: [urinary-stone-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{intravesical|vesical} {calculus|stone}"
    - "{ultrasound|CT|cystoscopy|radiograph} bladder {stone|calculus}"
    - jackstone

bladder-fistula-tract:
  name: Fistulous tract from the bladder
  kind: costly-test
  background: 0.0001
  wordings:
    - "{fistulous tract|communication} bladder {vagina|colon|sigmoid}"
    - positive methylene blue dye test

bladder-mass:
  name: Bladder mass
  is_a: [mass-lesion]
  kind: invasive
  background: {rate: 0.0001280883479044432, basis: derived}
  wordings:
    - bladder {tumor|lesion}
    - cystoscopy {growth|mass|tumor}
    - filling defect bladder
    - papillary tumor {bladder|cystoscopy}
    - "{frond-like|papillary|sessile|pedunculated|cauliflower-like} {growth|mass|lesion} {bladder|cystoscopy|trigone}"
    - "intravesical {mass|lesion|tumor}"
    - "{mass|tumor} {bladder dome|trigone|bladder neck}"

bladder-trabeculation:
  name: Thickened, trabeculated bladder wall
  hpo: HP:0032465
  kind: costly-test
  background: 0.001
  wordings:
    - bladder {trabeculation|wall thickening|hypertrophy|diverticula}
    - trabeculated bladder

bladder-wall-calcification:
  name: Bladder wall calcification
  kind: costly-test
  background: 0.0001
  wordings:
    - calcified bladder
    - sandy patches

bladder-wall-defect:
  name: Defect in the bladder wall
  kind: costly-test
  background: 0.0001
  wordings:
    - "bladder {wall|dome} {defect|tear|laceration}"
    - contrast extravasation from bladder
    - urinary ascites

bladder-wall-gas:
  name: Gas in the bladder or its wall
  kind: costly-test
  background: 0.0002
  wordings:
    - "{gas|air} {bladder wall|within bladder}"
    - "intravesical {gas|air}"

clear-cell-carcinoma-on-biopsy:
  name: Clear cell carcinoma on histology
  is_a: [carcinoma-histology, clear-cells]
  kind: invasive
  background: {rate: 0.00010669829399983376, basis: derived}
  wordings:
    - clear cell carcinoma
    - clear cytoplasm {lipid|glycogen}
    - polygonal clear cells
    - "{lipid|glycogen}-rich {clear|} cells"
    - "{polygonal|large|round} cells clear cytoplasm"
    - renal cell carcinoma on biopsy

cloudy-urine:
  name: Cloudy or foul-smelling urine
  hpo: HP:0031967
  kind: symptom
  background: 0.005
  wordings:
    - "{cloudy|turbid|foul-smelling|malodorous|smelly|strong-smelling|murky} urine"
    - milky urine
    - "{bad|strong|offensive|foul|unpleasant} {odor|smelling} urine"
    - hazy urine
    - "urine {stinks|reeks}"

cola-colored-urine:
  name: Cola- or tea-colored urine
  is_a: [dark-urine]
  kind: symptom
  background: 0.001
  wordings:
    - urine {looks|resembles} {cola|tea|coke}
    - "{brownish|brown|cola|tea} {discoloration|color} urine"
    - "{cola|coke-colored|tea|brown|brownish|smoky|rust-colored|reddish-brown|black|coffee-colored} urine"

creatinine-rise-with-ace-inhibitor:
  name: Creatinine rise after an ACE inhibitor
  kind: routine-test
  background: 0.0003
  wordings:
    - creatinine {increased|rose|doubled} after {lisinopril|enalapril|ramipril|captopril|losartan|ACE inhibitor}
    - "{renal function worsened|kidney injury|azotemia} after {lisinopril|enalapril|ramipril|captopril|ACE inhibitor}"
    - "{rise|increase} creatinine after {starting|initiation|adding}"

crescentic-glomerulonephritis:
  name: Crescentic glomerulonephritis
  is_a: [glomerular-lesion]
  hpo: HP:0008653
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - crescent formation
    - crescent-shaped {deposits|extracapillary}
    - crescent-shaped {glomeruli|proliferation}
    - extracapillary proliferation
    - glomerular crescent formation
    - RPGN
    - "{biopsy|glomeruli|microscopy} crescents"
    - "{glomerular|cellular|epithelial} crescents"
    - "{rapidly progressive|necrotizing} glomerulonephritis"

cva-tenderness:
  name: Costovertebral angle tenderness
  hpo: HP:6000106
  kind: sign
  background: 0.003
  wordings:
    - costovertebral angle painful
    - CVAT
    - kidney punch
    - tender {below|under} twelfth rib
    - "{blow|punch|thump|tap|percussion} {twelfth rib|lower ribs posteriorly|over kidney}"
    - "{CVA|costovertebral|flank|renal angle|loin} tenderness"
    - "{Pasternatsky|Giordano} sign"
    - "{percussion|tapping|palpation} costovertebral angle {painful|elicits|causes}"
    - "{percussion|tapping} {flank|costovertebral|kidney} pain"
    - "{tenderness|pain} fist percussion back"
    - "{tenderness|pain} {percussion|tapping} {flank|lumbar region}"
    - "{winces|pain} {back|flank} {tapped|percussed}"

dark-urine:
  name: Dark urine
  hpo: HP:0040319
  kind: symptom
  background: 0.008
  wordings:
    - choluria
    - dark pee
    - discolored urine
    - urine dark color
    - urine {like|color} {iced tea|dark beer|molasses}
    - "{darkened|darker|dark-colored|orange} urine"
    - "{dark|darker} {yellow|amber} urine"
    - "{change|changed} urine color"
    - discoloration of urine

delayed-renal-drainage:
  name: Delayed drainage on a diuretic renogram
  kind: costly-test
  background: 0.0002
  wordings:
    - "{renogram|MAG3|DTPA} {delayed|obstructed|obstructive}"
    - prolonged drainage half-time

desmopressin-resistance:
  name: Urine unconcentrated by desmopressin
  kind: routine-test
  background: 0.0001
  exclusive: [desmopressin-test]
  wordings:
    - "{unresponsive|resistant|refractory} {desmopressin|DDAVP|vasopressin}"
    - elevated copeptin

dysmorphic-red-cells:
  name: Dysmorphic red cells in the urine
  is_a: [microscopic-hematuria]
  kind: routine-test
  background: {rate: 0.0006366682208559769, basis: derived}
  wordings:
    - acanthocytes {urine|urinalysis|sediment}
    - dysmorphic {RBCs|red blood cells|erythrocytes|red cells}
    - glomerular hematuria
    - "{active|nephritic} {urinary|} sediment"

dysuria:
  name: Dysuria
  hpo: HP:0100518
  kind: symptom
  background: 0.012
  wordings:
    - painful and frequent urination
    - "{burning|pain|stinging} {sensation|} {urinates|voids|pees}"
    - "{burns|hurts} {urinate|pee}"
    - "{painful|burning|stinging|discomfort} {urination|micturition|voiding|urinating|passing urine|peeing}"
    - "{razor blades|broken glass} {urinating|peeing}"
    - "{stings|burns|hurts} {goes bathroom|passing water|passes urine}"
    - "stung to {pee|urinate}"
    - "scalding {urine|urination}"
    - "peeing {fire|needles}"

enlarged-kidneys:
  name: Enlarged kidneys
  hpo: HP:0000105
  kind: costly-test
  background: 0.0007
  wordings:
    - nephromegaly
    - renal enlargement
    - swollen kidneys

eosinophiluria:
  name: Eosinophils in the urine
  kind: routine-test
  background: {rate: 0.00016486616191184906, basis: derived}
  wordings:
    - eosinophiluria
    - Hansel stain
    - "{urinary|urinalysis|sediment} eosinophils"

fat-containing-renal-mass:
  name: Fat containing renal mass
  is_a: [renal-mass, fatty-mass]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{macroscopic fat|fat-density|fatty|hyperechoic} {renal|kidney} {mass|lesion}"

fatty-casts:
  name: Fatty casts or oval fat bodies
  hpo: HP:0031203
  kind: routine-test
  background: {rate: 0.00017237986596231218, basis: derived}
  wordings:
    - cross-shaped {polarized|birefringence}
    - fat {globules|droplets|bodies} {urine|casts|sediment|urinalysis}
    - lipiduria
    - Maltese cross {urine|urinalysis|sediment|polarized}
    - oval fat bodies
    - "{fatty|lipid} casts"

fecaluria:
  name: Fecaluria
  kind: symptom
  background: 0.0001
  wordings:
    - "fecal {matter|debris|particles} in urine"
    - feculent urine

fibrillary-deposits:
  name: Fibrillary glomerular deposits
  is_a: [glomerular-lesion]
  kind: invasive
  background: 0.0001
  wordings:
    - DNAJB9 positive
    - randomly arranged Congo red negative fibrils

flank-mass:
  name: Flank mass or palpable kidney
  hpo: HP:6000363
  is_a: [abdominal-mass]
  kind: sign
  background: {rate: 0.00012316656983838218, basis: derived}
  wordings:
    - "{flank|loin} {mass|fullness}"
    - "{palpable|ballotable} kidneys"
    - "{lump|swelling} in {flank|loin}"

flank-pain:
  name: Flank pain
  hpo: HP:0030157
  kind: symptom
  background: 0.006
  wordings:
    - pain in {left|right} side below ribs
    - pain {right|left} lumbar region
    - pain {right|left} side of back
    - "{flank|loin|kidney|costovertebral} {pain|discomfort}"
    - "{right-sided|left-sided|one-sided|unilateral} {back|mid-back} pain"
    - "{loin|flank|kidney} ache"
    - "{pain|ache} over kidneys"
    - "{ache|pain} back under the ribs"

foamy-urine:
  name: Foamy urine
  hpo: HP:0031504
  kind: symptom
  background: 0.001
  wordings:
    - urine like {beer|soap}
    - "{foam|froth|bubbles|suds} toilet"
    - "{frothy|bubbly|sudsy|foam} urine"
    - "{bubbles|foam|froth} in urine"

glomerular-lesion:
  name: Glomerular lesion on biopsy
  kind: invasive
  background: 0.002
  wordings:
    - "endocapillary {hypercellularity|proliferation}"
    - "glomerular {immune deposits|C3 deposits|expansion}"
    - mesangial C3 deposits
    - mesangial expansion
    - electron-dense deposits
    - "{sclerotic|sclerosed} glomeruli"
    - glomerulonephritis on biopsy

glycosuria:
  name: Glycosuria
  hpo: HP:0003076
  kind: routine-test
  background: 0.008
  measured:
    urine-glucose: {from: 1}
    urine-glucose-concentration: {from: 50}
  wordings:
    - glucose {2+|3+|4+}
    - glucosuria
    - "{glucose|sugar} in urine"
    - "{urinalysis|dipstick} glucose"

granular-casts:
  name: Granular casts
  hpo: HP:0031201
  kind: routine-test
  background: 0.001
  wordings:
    - muddy brown granular casts
    - renal tubular epithelial cells
    - "{muddy|dirty} brown {sediment|casts}"
    - "{pigmented|brown|coarse granular|epithelial cell|tubular cell} casts"
    - "{renal|tubular} epithelial {cells|casts}"

gross-hematuria:
  name: Gross hematuria
  hpo: HP:0012587
  is_a: [hematuria]
  kind: symptom
  background: 0.003
  wordings:
    - clots urine
    - urine {color|looks} {red wine|cranberry juice|rose wine}
    - visible blood urine
    - "{blood clots|clots} {urination|voiding}"
    - "{macroscopic|visible|frank} hematuria"
    - "{passed|voided} bloody urine"
    - "{red|pink} pee"
    - "{red|pink|reddish|blood-tinged|blood-stained|grossly bloody} urine"
    - "{red|reddish|pink} {discoloration|color} urine"
    - "{saw|sees|seen|noticed} blood in urine"
    - "urine {looks|is|turned} {pink|pinkish|reddish|bloody}"
    - "{peeing|urinating} blood"
    - clots in urine
    - "urine color of {cherry|ketchup|beetroot}"
    - toilet water red after urinating
    - pink tinge urine

hairy-kidney:
  name: Perirenal soft tissue rind
  kind: costly-test
  background: 0.0001
  wordings:
    - hairy kidneys
    - "{perinephric|perirenal} {rind|fat infiltration}"

hematuria:
  name: Hematuria
  hpo: HP:0000790
  kind: routine-test
  background: 0.02
  measured:
    urine-blood: {from: 1}
  wordings:
    - blood in urine
    - blood {1+|2+|3+|4+}
    - hematuric
    - heme-positive urine
    - urinalysis positive blood
    - "{large|moderate} blood {dipstick|urinalysis}"
    - "{urinalysis|dipstick|UA} blood"

heme-positive-urine-without-red-cells:
  name: Heme-positive urine without red cells
  kind: routine-test
  background: 0.0002
  measured:
    erythrocytes-with-heme: {below: 3}
  wordings:
    - pigmenturia
    - "{blood|heme} {but no|without|with no|but few} {RBCs|red blood cells|erythrocytes|red cells}"
    - "{but|however} {microscopy|sediment} no {red cells|RBCs|red blood cells|erythrocytes}"
    - "{dipstick|urine} positive blood {no|without} {RBCs|red blood cells|erythrocytes}"
    - "{microscopy|microscopic examination|sediment} {no|few|without} {red cells|RBCs|red blood cells|erythrocytes} despite"

hemoglobinuria:
  name: Hemoglobinuria
  hpo: HP:0003641
  is_a: [heme-positive-urine-without-red-cells]
  kind: routine-test
  background: {rate: 0.00017169089330634595, basis: derived}
  wordings:
    - free hemoglobin urine
    - hemosiderinuria
    - urine hemosiderin

high-urine-chloride:
  name: High urine chloride
  hpo: HP:0002914
  kind: routine-test
  background: 0.0005
  wordings:
    - "{elevated|increased} {urine|urinary} chloride"

hunner-lesions:
  name: Hunner lesions or glomerulations
  kind: invasive
  background: 0.0001
  wordings:
    - "Hunner {lesion|ulcer}"
    - glomerulations
    - hydrodistension petechial hemorrhages

hyaline-casts:
  name: Hyaline casts
  hpo: HP:0031200
  kind: routine-test
  background: 0.01
  wordings:
    - hyaline cylinders

hydronephrosis:
  name: Hydronephrosis
  hpo: HP:0000126
  kind: costly-test
  background: 0.003
  wordings:
    - dilated {renal pelvis|collecting system|calyces|ureter|pelvicalyceal}
    - dilation {right|left|} renal collecting system
    - hydroureter
    - hydroureteronephrosis
    - obstructive uropathy
    - pelvicaliectasis
    - pelvicalyceal dilation
    - caliectasis
    - pyelectasis
    - ureteral dilation

hypocalciuria:
  name: Hypocalciuria
  hpo: HP:0003127
  kind: routine-test
  background: 0.0005
  measured:
    urine-calcium: [{below: 100}]
  wordings:
    - "low {urine|urinary} calcium"
    - low calcium creatinine clearance ratio

incomplete-bladder-emptying:
  name: Sense of incomplete bladder emptying
  is_a: [voiding-difficulty]
  kind: symptom
  background: 0.006
  wordings:
    - bladder never empty
    - bladder not empty {completely|fully}
    - bladder still feels full
    - double voiding
    - feels urine left
    - incomplete emptying
    - incomplete {bladder emptying|voiding}
    - "{sensation|feeling} residual urine"
    - "{unable|difficulty} empty bladder"
    - "bladder {is not|does not|doesn't|never} empty"
    - "bladder not {completely|fully} {empty|emptied}"
    - "{returns|goes back} minutes later to finish urinating"
    - bladder never feels emptied
    - still needs to go after urinating

interstitial-nephritis-on-biopsy:
  name: Interstitial inflammation on renal biopsy
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - interstitial infiltrate eosinophils
    - renal interstitial {infiltrate|inflammation|edema}
    - tubulointerstitial inflammation

ketonuria:
  name: Ketonuria
  hpo: HP:0002919
  kind: routine-test
  background: 0.004
  measured:
    urine-ketones: {from: 1}
    urine-ketones-concentration: {from: 15}
  wordings:
    - ketones {2+|3+|4+}
    - "{urine|urinalysis|dipstick} ketones"

linear-igg-deposits:
  name: Linear IgG along the glomerular basement membrane
  is_a: [glomerular-lesion]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - linear {deposition|staining} {basement membrane|GBM|glomerular}
    - linear {deposition|staining} {IgG|immunoglobulin}
    - linear {IgG|immunofluorescence|immunoglobulin}
    - linear {pattern|fluorescence} {immunofluorescence|IgG|glomeruli}
    - "{ribbon|ribbon-like|smooth} IgG"

low-urine-chloride:
  name: Low urine chloride
  hpo: HP:0012601
  kind: routine-test
  background: 0.0005
  wordings:
    - "{decreased|reduced|low} urinary chloride"

lupus-nephritis-on-biopsy:
  name: Wire-loop glomerular lesions
  is_a: [glomerular-lesion]
  hpo: HP:0033726
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - diffuse proliferative glomerulonephritis
    - full house {immunofluorescence|pattern}
    - lupus nephritis
    - subendothelial immune deposits
    - wire loops

malignant-urine-cytology:
  name: Malignant urine cytology
  is_a: [malignant-histology]
  kind: routine-test
  background: 0.0003
  wordings:
    - atypical urothelial cells
    - malignant urothelial cells
    - urine cytology positive

medial-ureteral-deviation:
  name: Medial ureteral deviation
  kind: costly-test
  background: 0.0001
  wordings:
    - "{encasing|encasement} ureters"
    - "ureters {drawn|deviated} medially"

membranous-pattern:
  name: Membranous thickening of the glomerular basement membrane
  hpo: HP:0012578
  is_a: [subepithelial-deposits]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - membranous {nephropathy|glomerulonephritis}
    - spike and dome
    - thickened glomerular {basement membrane|capillary}
    - phospholipase A2 receptor

mesangial-iga-deposits:
  name: Mesangial IgA deposits
  is_a: [glomerular-lesion]
  kind: invasive
  background: {rate: 0.00012044293762895647, basis: derived}
  wordings:
    - mesangial {proliferation|hypercellularity|immune deposits|immune complexes}
    - "{mesangial|glomerular} IgA"
    - IgA nephropathy on biopsy

microscopic-hematuria:
  name: Microscopic hematuria
  hpo: HP:0002907
  is_a: [hematuria]
  kind: routine-test
  background: 0.015
  measured:
    urine-erythrocytes: {from: 3}
  wordings:
    - microhematuria
    - "{numerous|many} RBCs hpf"
    - "{urine|urinalysis|sediment|UA} {red blood cells|RBCs|erythrocytes|red cells}"

multiple-renal-cysts:
  name: Multiple bilateral renal cysts
  hpo: HP:0005562
  kind: costly-test
  background: 0.0003
  wordings:
    - cysts both kidneys
    - kidneys {numerous|multiple} cysts
    - multiple {anechoic|cystic} {lesions|masses} kidneys
    - "{cystic|polycystic} kidneys"
    - "{multiple|numerous|bilateral|innumerable} renal cysts"
    - "{numerous|multiple|innumerable} {anechoic|fluid-filled} {lesions|structures|spaces|areas}"

myoglobinuria:
  name: Myoglobinuria
  hpo: HP:0002913
  is_a: [heme-positive-urine-without-red-cells]
  kind: routine-test
  background: {rate: 0.0001443438304122554, basis: derived}
  wordings:
    - urine myoglobin

nephrocalcinosis:
  name: Nephrocalcinosis
  hpo: HP:0000121
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - renal {medullary|parenchymal} calcifications

nocturia:
  name: Nocturia
  hpo: HP:0000017
  kind: symptom
  background: 0.03
  wordings:
    - night use bathroom
    - nighttime trips {bathroom|toilet}
    - woken {void|urinate}
    - "{gets|wakes} up {night|overnight} {toilet|bathroom|restroom}"
    - "{urinate|urination|void|pee} {at night|overnight}"
    - "{voids|urinates} times night"
    - "{wakes|gets up|awakens} {urinate|void|pee}"
    - up at night {bathroom|toilet|loo}
    - up times a night {bathroom|toilet|loo}
    - wake at night {bathroom|toilet|loo}
    - wake times a night {bathroom|toilet|loo}
    - "{wakes|gets up} {twice|three times|several times} night to {void|urinate|pee}"
    - "up {twice|two times|three times|four times|five times} {a night|nightly} {urinate|pee|bladder}"
    - bladder wakes at night
    - "night to pass {water|urine}"

nodular-glomerulosclerosis:
  name: Nodular glomerulosclerosis
  is_a: [glomerular-lesion]
  kind: invasive
  background: {rate: 0.00010426378220256895, basis: derived}
  wordings:
    - diabetic glomerulosclerosis
    - Kimmelstiel-Wilson
    - nodular mesangial {expansion|sclerosis}

normal-gap-acidosis:
  name: Hyperchloremic metabolic acidosis
  hpo: HP:0004918
  kind: routine-test
  background: 0.003
  wordings:
    - "{non-anion gap|non-gap|normal anion gap} acidosis"
    - NAGMA

oliguria:
  name: Oliguria
  hpo: HP:0100520
  kind: symptom
  background: 0.013
  measured:
    urine-output: {below: 500}
  wordings:
    - not {urinating|making} much urine
    - oliguric
    - only mL urine
    - passing less urine
    - peeing less
    - urinating less
    - urine output {5|10|15|20} mL/h
    - "{barely|hardly|scarcely} {urinated|urinating|voided|peed}"
    - "{decreased|poor|scant|minimal|declining|little} {urine output|urination|urine volume|urine production}"
    - few wet diapers
    - "{little|hardly any|barely any} urine"
    - "{small|decreased} volume of urine"
    - decreased amounts of urine
    - "{urine output|urination} {dropped|fallen|declined|falling}"
    - passing small amounts of urine
    - urine {decreasing|decreased|less} in amount
    - urinates less than usual
    - "{barely|hardly} {urinating|peeing}"
    - fewer trips to urinate
    - not much urine
    - "urinated {once|twice} all day"

on-dialysis:
  name: Dialysis
  is_a: [known-kidney-disease]
  kind: history
  background: {rate: 0.00187, source: NHANES 2007-2008, n: 5698}  # written as 0.004
  wordings:
    - end-stage renal disease
    - ESKD
    - ESRD
    - hemodialysis
    - peritoneal dialysis
    - on HD
    - "{hemodialysis|dialysis} {Monday|Tuesday|three times}"

oxalate-crystals:
  name: Urinary oxalate crystals
  is_a: [urine-crystals]
  kind: routine-test
  background: 0.0005
  wordings:
    - "{envelope|needle}-shaped crystals urine"
    - oxalate crystalluria
    - Calcium oxalate crystals

pain-radiating-to-groin:
  name: Pain radiating to the groin
  kind: symptom
  background: 0.001
  wordings:
    - loin to groin
    - "{radiates|spreads|moves|shoots|extends} {groin|testicle|scrotum|labia|inguinal|genitals}"

painless-hematuria:
  name: Painless hematuria
  is_a: [hematuria]
  kind: symptom
  background: 0.0007
  wordings:
    - painless {blood|red} urine
    - painless {episodes|intermittent} {hematuria|blood urine}
    - painless {gross|macroscopic|visible} hematuria
    - "{hematuria|blood urine|red urine} without pain"

pauci-immune-glomerulonephritis:
  name: Pauci-immune glomerulonephritis
  is_a: [glomerular-lesion]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - pauci-immune
    - "{negative|scant} immunofluorescence glomeruli"

perinephric-hematoma:
  name: Perinephric hematoma
  hpo: HP:0030171
  kind: costly-test
  background: 0.0003
  wordings:
    - "{perirenal|subcapsular renal} {hematoma|hemorrhage}"
    - Wunderlich
    - perirenal blood
    - "{hematoma|hemorrhage} around kidney"

perinephric-stranding:
  name: Perinephric stranding
  kind: costly-test
  background: 0.0005
  wordings:
    - striated nephrogram
    - "perinephric {stranding|inflammation}"
    - "perirenal {stranding|inflammation}"

podocyte-effacement:
  name: Podocyte foot process effacement
  is_a: [glomerular-lesion]
  hpo: HP:0031266
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - focal segmental {glomerulosclerosis|sclerosis}
    - FSGS
    - minimal change disease
    - "{effacement|fusion|flattening} {foot processes|podocytes}"

polyuria:
  name: Polyuria
  hpo: HP:0000103
  kind: symptom
  background: 0.006
  wordings:
    - brisk diuresis
    - increased thirst and urination
    - large {volumes|amounts|quantities} urine
    - liters urine {day|daily}
    - peeing {more than usual|constantly|a lot}
    - urinating {more than usual|excessively}
    - urine output {4|5|6|7|8|10|12} {L|liters}
    - "{excessive|increased|copious} {urination|urine output|urine volume}"
    - "{passes|produces|voids} {4|5|6|7|8|10} {L|liters} urine"
    - urinating buckets
    - urinating loads
    - "{huge|enormous} amounts of urine"
    - "{soaks|floods} {diapers|nappies} urine"
    - "heavy wet {diapers|nappies}"

positive-cough-stress-test:
  name: Urine leak seen on a cough test
  is_a: [stress-incontinence]
  kind: sign
  background: 0.002
  wordings:
    - "positive {cough stress|Bonney|Marshall} test"
    - hypermobile urethra
    - positive Q-tip test

positive-urine-anion-gap:
  name: Positive urine anion gap
  hpo: HP:0025763
  kind: routine-test
  background: 0.0002
  wordings:
    - urinary anion gap positive

postvoid-dribbling:
  name: Dribbling after voiding
  kind: symptom
  background: 0.005
  wordings:
    - dribbling after {urination|urinating}
    - dribbling {afterward|end|stream|voiding|micturition}
    - "{hesitancy|nocturia} and dribbling"
    - "{postvoid|terminal|urinary} dribbling"
    - "{dribbles|drips|leaks} after zipping"
    - drips underwear after urinating
    - "keeps dripping after {urinating|finishing}"

pyuria:
  name: Pyuria
  hpo: HP:0012085
  kind: routine-test
  background: 0.015
  measured:
    urine-leukocyte-esterase: {from: 1}
    urine-leukocytes: {from: 6}
  wordings:
    - leuk esterase
    - leukocyte esterase
    - leukocyturia
    - "{urine|urinalysis|sediment|UA} {white blood cells|WBCs|leukocytes|white cells|pus|neutrophils}"

recurrent-hematuria:
  name: Recurrent episodes of gross hematuria
  is_a: [gross-hematuria]
  kind: symptom
  background: 0.0004
  wordings:
    - "{episodes|bouts} {hematuria|bloody urine|red urine}"
    - "{recurrent|episodic|intermittent} hematuria"

recurrent-urinary-infections:
  name: Previous or recurrent urinary tract infection
  hpo: HP:0000010
  kind: history
  background: 0.015
  wordings:
    - history of {UTI|pyelonephritis}
    - several {urinary|bladder|kidney} infections
    - "{recurrent|frequent|repeated|multiple|previous|prior} {UTIs|UTI|urinary infections|bladder infections|cystitis}"
    - "{two|three|four|five} {bladder|urine} infections year"
    - "keeps getting {cystitis|UTIs|urine infections}"
    - "{twice|times} {bladder|urine} infections"

red-cell-casts:
  name: Red cell casts
  hpo: HP:0012617
  is_a: [microscopic-hematuria]
  kind: routine-test
  background: {rate: 0.00022083180129016353, basis: derived}
  wordings:
    - "{RBC|red blood cell|erythrocyte|erythrocytic} casts"

renal-artery-narrowing:
  name: Renal artery narrowing on imaging
  kind: costly-test
  background: {rate: 0.00013291386594152182, basis: derived}
  wordings:
    - fibromuscular dysplasia
    - increased renal artery velocity
    - string of beads renal
    - "{angiography|duplex|Doppler|angiogram} renal artery stenosis"
    - "{narrowed|stenotic} renal artery"

renal-colic:
  name: Colicky or severe flank pain
  is_a: [flank-pain]
  kind: symptom
  background: 0.0007
  wordings:
    - colicky flank pain
    - flank pain waves
    - "{intermittent|paroxysmal|spasmodic|cramping|severe|excruciating|sudden} flank pain"
    - "{renal|ureteric} colic"

renal-collection:
  name: Renal or perinephric collection
  is_a: [perinephric-stranding, abscess-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - perinephric collection
    - perirenal collection
    - intrarenal abscess
    - intrarenal collection
    - "rim-enhancing {renal|kidney} lesion"
    - perinephric abscess
    - perirenal abscess

renal-gas:
  name: Gas in the kidney
  kind: costly-test
  background: 0.0001
  wordings:
    - "{gas|air} {renal parenchyma|collecting system|perinephric}"
    - "air {kidney|renal pelvis}"
    - gas renal pelvis

renal-malformation:
  name: Renal malformation
  kind: costly-test
  background: 0.001
  wordings:
    - horseshoe kidney
    - "renal {hypoplasia|dysplasia}"
    - "{absent|nonvisualized} {left|right|ipsilateral} kidney"
    - "duplicated {ureter|collecting system}"
    - crossed fused ectopia
    - "{ectopic|solitary|duplex} kidney"
    - ectopic pelvic kidney

renal-mass:
  name: Solid renal mass
  is_a: [mass-lesion]
  kind: costly-test
  background: 0.0003
  wordings:
    - mass {upper|lower} pole
    - renal {mass|tumor}
    - "{enhancing|solid|exophytic} renal lesion"
    - "{golden-yellow|yellow} {mass|tumor} kidney"
    - "{mass|lesion} {left|right} kidney"
    - "{mass|tumor} renal cortex"
    - "{nodule|space-occupying lesion} kidney"
    - "Bosniak {III|IV}"

renal-pelvis-mass:
  name: Renal pelvis mass
  kind: costly-test
  background: 0.0003
  wordings:
    - "{ureteral|ureteric|renal pelvic} {mass|tumor}"
    - "filling defect {ureter|renal pelvis}"
    - goblet sign

renal-phosphate-wasting:
  name: Renal phosphate wasting
  hpo: HP:0000117
  kind: routine-test
  background: 0.0005
  wordings:
    - phosphaturia
    - hyperphosphaturia
    - "low {TmP|tubular reabsorption phosphate}"

renal-potassium-wasting:
  name: Renal potassium wasting
  hpo: HP:0000128
  kind: routine-test
  background: 0.0005
  wordings:
    - "{high|elevated|increased} {urine|urinary} potassium"
    - kaliuresis
    - "{high|elevated} TTKG"

renal-scarring:
  name: Focal renal cortical scars
  kind: costly-test
  background: 0.001
  wordings:
    - "{cortical|kidney} scars"
    - DMSA defects

renal-vein-thrombosis:
  name: Renal vein thrombosis
  is_a: [vein-thrombosis-any-site]
  hpo: HP:0034239
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - renal vein {thrombus|invasion|extension}
    - tumor thrombus {IVC|inferior vena cava}

renal-wedge-defect:
  name: Wedge-shaped renal perfusion defect
  kind: costly-test
  background: 0.0003
  wordings:
    - "wedge-shaped {kidney|renal}"
    - cortical rim sign
    - "renal artery {thrombus|occlusion|embolus}"

simple-kidney-cyst:
  name: Simple cyst of a kidney
  kind: costly-test
  background: 0.003
  wordings:
    - Bosniak I
    - anechoic renal lesion

sloughed-papillae:
  name: Necrotic renal papillae
  kind: costly-test
  background: 0.0001
  wordings:
    - sloughed papilla
    - ball on tee
    - lobster claw
    - clubbed calyces
    - tissue fragments urine

small-kidneys:
  name: Small, echogenic kidneys
  kind: costly-test
  background: 0.001
  wordings:
    - bilateral small kidneys
    - increased renal echogenicity
    - loss of corticomedullary differentiation
    - renal cortical thinning
    - "{shrunken|atrophic|echogenic|contracted} kidneys"

staghorn-calculus:
  name: Branched stone filling the renal pelvis
  hpo: HP:0033591
  is_a: [urinary-stone-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - staghorn
    - struvite stone
    - staghorn calculus

sterile-pyuria:
  name: Sterile pyuria
  hpo: HP:0100586
  is_a: [pyuria]
  kind: routine-test
  background: 0.001
  wordings:
    - pyuria without bacteria
    - "{culture-negative|abacterial|aseptic} pyuria"

stone-passage:
  name: Passage of a urinary stone
  kind: symptom
  background: 0.001
  wordings:
    - passed {gravel|calculus}
    - passed {kidney|} stone
    - "{gravel|grit|sand} urine"

subepithelial-deposits:
  name: Subepithelial immune deposits
  is_a: [glomerular-lesion]
  kind: invasive
  background: 0.0003
  wordings:
    - subepithelial {immune complex|electron-dense|} deposits

subepithelial-humps:
  name: Subepithelial humps
  is_a: [subepithelial-deposits]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - granular deposits {IgG|C3}
    - lumpy-bumpy
    - starry sky immunofluorescence
    - "{hump-shaped|hump-like|dome-shaped} deposits"
    - "{hypercellular|enlarged hypercellular} glomeruli"

synpharyngitic-hematuria:
  name: Hematuria during a respiratory infection
  is_a: [hematuria]
  kind: symptom
  background: {rate: 0.0001316470495942077, basis: derived}
  wordings:
    - similar episode during {cold|sore throat|respiratory infection}
    - synpharyngitic
    - "{hematuria|dark urine|red urine|bloody urine} {during|concurrent|coinciding|accompanied} {respiratory infection|sore throat|pharyngitis|URI}"
    - "{red urine|dark urine|hematuria|blood urine} day after {cold|sore throat|upper respiratory}"

tubular-necrosis-on-biopsy:
  name: Tubular epithelial necrosis on renal biopsy
  kind: invasive
  background: {rate: 0.00017054994611425005, basis: derived}
  wordings:
    - loss of brush border
    - "{necrotic|sloughing|denuded} tubular {cells|epithelium}"

upj-narrowing:
  name: Narrowing at the ureteropelvic junction
  kind: costly-test
  background: 0.0002
  wordings:
    - "{narrow|narrowed|kinked} {ureteropelvic|pelviureteric} junction"
    - "crossing vessel {ureter|UPJ|lower pole}"
    - ballooned renal pelvis
    - UPJ obstruction on imaging
    - ureteropelvic junction obstruction on imaging

urachal-lesion:
  name: Midline lesion between the bladder dome and the navel
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cyst|lesion} bladder dome"
    - tract umbilicus bladder
    - "urachal {mass|tract}"

uremic-signs:
  name: Uremic fetor or frost
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - uremic {frost|fetor|breath|odor}
    - white crystals skin
    - "{ammonia|urine-like|uriniferous|fishy} breath"

urethral-narrowing:
  name: Narrowed urethra on urethrography or endoscopy
  kind: costly-test
  background: 0.0003
  wordings:
    - "{urethrogram|urethroscopy|cystoscopy} {narrowing|stricture}"
    - "narrowed {bulbar|penile|membranous} urethra"
    - pinpoint meatus
    - plateau uroflowmetry

urinary-frequency:
  name: Urinary frequency
  hpo: HP:0100515
  kind: symptom
  background: 0.025
  wordings:
    - frequency of {urination|micturition}
    - frequent need urinate
    - frequent trips bathroom
    - frequent {urination|voiding|micturition}
    - increased {urinary|} frequency urination
    - pollakiuria
    - urinate more {frequently|often}
    - "{bathroom|toilet|urinate|void} every {hour|30 minutes|2 hours}"
    - "{going|goes|running|trips} {bathroom|toilet|restroom} {all the time|more often|frequently|constantly}"
    - "{urinates|voids|pees} {10|12|15|20|many} times day"
    - "{urinating|voiding|peeing} {frequently|more often|every hour}"
    - "{voiding|urinates|urinating} often"
    - urinating all the time
    - keep {needing|having} to urinate
    - running to loo every hour
    - running to loo all the time
    - running to loo constantly
    - going to loo every hour
    - going to loo all the time
    - going to loo constantly
    - "{visits|uses|goes} {bathroom|toilet} {a lot|very often|many times}"
    - frequency and {urgency|nocturia|dysuria}
    - "{pees|urinates|voids|passes water} more often"
    - "frequent trips to {toilet|bathroom} to urinate"
    - "{urinates|voids|pees} every hour"
    - "{urinates|pees|toilet} dozen times a day"
    - pees every half hour
    - passes urine every half hour

urinary-hesitancy:
  name: Urinary hesitancy
  hpo: HP:0000019
  is_a: [voiding-difficulty]
  kind: symptom
  background: 0.008
  wordings:
    - hesitancy
    - straining {urinate|void|urination}
    - "{difficulty|delay} {starting|initiating} {urination|stream|urine|micturition|voiding}"
    - "{wait|push|bear down} {before urine|start urinating|to urinate}"
    - "{while|long time|slow} {stream|urine flow} {start|begin}"
    - trouble starting flow
    - hard starting {urine|stream|flow}
    - "stands waiting {stream|urine|flow}"
    - stream slow to get going
    - "must {push|strain} {urine|flow|stream}"

urinary-incontinence:
  name: Urinary incontinence
  hpo: HP:0000020
  kind: symptom
  background: 0.025
  wordings:
    - bedwetting
    - incontinent of urine
    - loses urine
    - loss of bladder control
    - not make it to {toilet|bathroom}
    - unable control {bladder|urination|urine}
    - urinary accidents
    - urinated on {himself|herself}
    - "wets {himself|herself|pants|clothes}"
    - "{leaking|leakage|involuntary loss} urine"
    - "{soiled|wetted} {himself|herself} urine"
    - "{trousers|pants|underwear|clothes} {wet|soaked} urine"
    - "{overflow|stress|bladder} incontinence"
    - "{urine-soaked|urine-stained}"
    - "{wears|needs|uses} {adult diapers|incontinence pads}"
    - wet myself
    - "{difficulty|poor} controlling {urination|urine|bladder}"

urinary-retention:
  name: Urinary retention
  hpo: HP:0000016
  kind: sign
  background: 0.004
  measured:
    postvoid-residual: {from: 150}
  wordings:
    - increased postvoid residual
    - postvoid residual {150|160|180|200|250|300|350|400|500} mL
    - suprapubic mass
    - unable {urinate|void|pass urine}
    - "{catheter|catheterization} {drains|yields} {liter|L}"
    - "{unable|inability} to {pee|empty bladder at all|pass water}"

urinary-stone-on-imaging:
  name: Urinary stone on imaging
  kind: costly-test
  background: 0.003
  wordings:
    - "{CT|ultrasound} {kidney stone|renal calculus}"
    - "{radiopaque|obstructing} {calculus|renal stone}"
    - "{ureteral|ureter|ureterovesical junction|ureteropelvic junction|renal pelvis|UVJ} {stone|calculus}"
    - staghorn stone
    - "{calyceal|caliceal|ureteric|VUJ|lower pole} {stone|calculus}"
    - "{hyperdense|echogenic} {calculus|stone} {kidney|ureter}"
    - nephrolithiasis on imaging
    - urolithiasis on imaging
    - kidney stone on imaging

urinary-urgency:
  name: Urinary urgency
  hpo: HP:0000012
  kind: symptom
  background: 0.015
  wordings:
    - frequent urge {urinate|void}
    - urge to {void|urinate}
    - urgency
    - "{rush|hurry} toilet urinate"
    - "{sudden|strong|constant|urgent} {urge|need} {urinate|void}"
    - desperate need to urinate
    - "{rush|dash|run} to bathroom to urinate"
    - "{dash|run} to toilet to urinate"
    - unable to hold urine
    - "{rush|run|hurry} to {bathroom|toilet} to {urinate|pee}"
    - "{cannot|can't} hold urine"
    - "sudden urge to {pee|urinate|void}"
    - "desperate {need|urge} pass urine"
    - rushing to the toilet urine
    - "bursting to {pee|urinate}"

urine-crystals:
  name: Crystals in the urine
  hpo: HP:0020074
  kind: routine-test
  background: 0.003
  wordings:
    - crystalluria
    - "{struvite|cystine|envelope-shaped|coffin-lid|hexagonal|dumbbell-shaped} crystals"
    - "{urinalysis|sediment} crystals"

urine-darkens-on-standing:
  name: Urine darkens on standing
  is_a: [dark-urine]
  kind: sign
  background: 0.0001
  wordings:
    - "urine {turns|turned} {black|purple|dark} standing"
    - port-wine urine
    - black-stained diapers

urine-nitrites:
  name: Positive urine nitrites
  kind: routine-test
  background: 0.005
  measured:
    urine-nitrite: {from: 1}
  wordings:
    - nitrite positive
    - nitrites

urobilinogen-high:
  name: Increased urine urobilinogen
  hpo: HP:0031890
  kind: routine-test
  background: 0.001
  wordings:
    - elevated urobilinogen
    - urobilinogenuria

voiding-difficulty:
  name: Difficulty voiding
  kind: symptom
  background: 0.02
  wordings:
    - lower urinary tract symptoms
    - LUTS
    - obstructive {urinary|voiding} symptoms
    - prostatism
    - "{difficulty|problems} {urinating|urination|voiding|passing urine|micturition}"
    - "{trouble|straining} {urinating|voiding}"
    - "straining to {pee|pass urine}"

waxy-casts:
  name: Broad waxy casts
  hpo: HP:0031202
  kind: routine-test
  background: {rate: 0.000216822370559068, basis: derived}
  wordings:
    - "{waxy|broad} casts"

weak-urinary-stream:
  name: Weak urinary stream
  is_a: [voiding-difficulty]
  kind: symptom
  background: 0.008
  wordings:
    - decreased force stream
    - decreased {urinary stream|urine flow}
    - stream stops and starts
    - weaker {stream|urinary stream}
    - "{weak|poor|slow|interrupted|intermittent|thin} {stream|urine flow}"
    - "{poor|slow|weak} flow"
    - urine trickles
    - worsening urinary stream
    - worsening stream
    - reduced stream
    - dribbling urinary stream
    - feeble urinary stream
    - feeble stream
    - "{poor|slow|thin} {urine flow|urinary flow}"
    - "stream {feebler|slower|slowed|dwindled}"
    - "{stream|flow} lost force"
    - barely a trickle urine

white-cell-casts:
  name: White cell casts
  hpo: HP:0012616
  is_a: [pyuria]
  kind: routine-test
  background: {rate: 0.00024559245460644016, basis: derived}
  wordings:
    - "{WBC|white blood cell|leukocyte|leukocytic|neutrophil} casts"

writhing-in-pain:
  name: Writhing in pain
  kind: sign
  background: 0.001
  wordings:
    - constantly {shifting|changing} position
    - restless in pain
    - unable {find|get} comfortable position
    - unable {get|become} comfortable
    - unable {lie|sit|stay} still pain
    - writhing
    - "{moves|shifts|squirming} {constantly|restlessly|continuously} {table|bed|stretcher|gurney}"
    - no position comfortable
    - unable find any position
    - pacing the room pain
    - "{cannot|unable} keep still agony"
    - "{pacing|rocking|thrashing} {pain|stretcher}"
    - rolling stretcher
    - rolling around in pain
