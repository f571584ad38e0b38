# yaml-language-server: $schema=../schema/findings.json

ace-inhibitor-use:
  name: ACE inhibitor use
  kind: history
  background: 0.15
  wordings:
    - ACE inhibitor
    - ACEI
    - angiotensin-converting enzyme inhibitor
    - benazepril
    - captopril
    - enalapril
    - lisinopril
    - perindopril
    - quinapril
    - ramipril

acetaminophen-overdose:
  name: Acetaminophen overdose
  is_a: [acetaminophen-use, drug-overdose]
  kind: history
  background: 0.0003
  wordings:
    - "acetaminophen {overdose|ingestion|poisoning|bottle}"
    - "paracetamol {overdose|ingestion|poisoning|bottle}"
    - "Tylenol {overdose|ingestion|toxicity|poisoning|bottle}"
    - "{ingested|swallowed} {acetaminophen|paracetamol}"

acetaminophen-use:
  name: Acetaminophen use
  kind: history
  background: 0.08
  wordings:
    - acetaminophen
    - APAP
    - paracetamol
    - Tylenol

acid-suppressant-use:
  name: Acid-suppressing drug use
  kind: history
  background: 0.1
  wordings:
    - antacids
    - cimetidine
    - famotidine
    - H2 {blocker|antagonist}
    - ranitidine
    - Tums

amiodarone-use:
  name: Amiodarone use
  kind: history
  background: 0.011
  wordings:
    - amiodarone
    - Cordarone
    - dronedarone

analgesic-overuse:
  name: Frequent use of pain relievers
  kind: history
  background: 0.002
  wordings:
    - "{painkillers|analgesics|Excedrin|triptan} {daily|every day|most days}"
    - "{analgesic|medication|triptan} overuse"
    - butalbital

androgen-use:
  name: Androgen or anabolic steroid use
  kind: history
  background: 0.003
  wordings:
    - androgen {use|therapy}
    - anabolic steroids
    - danazol
    - testosterone {injections|therapy|replacement|gel|supplements}

anthracycline-use:
  name: Cardiotoxic chemotherapy
  is_a: [chemotherapy]
  kind: history
  background: 0.002
  wordings:
    - Adriamycin
    - anthracycline
    - daunorubicin
    - doxorubicin
    - epirubicin
    - trastuzumab

antiandrogen-use:
  name: Aromatase inhibitor or androgen deprivation
  kind: history
  background: 0.003
  wordings:
    - anastrozole
    - androgen deprivation
    - aromatase inhibitor
    - depot medroxyprogesterone
    - exemestane
    - letrozole
    - leuprolide

antiarrhythmic-use:
  name: Antiarrhythmic drug use
  kind: history
  background: 0.016
  wordings:
    - antiarrhythmic
    - flecainide
    - sotalol
    - "QT-prolonging {drug|medication}"

anticholinergic-use:
  name: Anticholinergic or antihistamine use
  kind: history
  background: 0.06
  wordings:
    - amitriptyline
    - anticholinergic
    - Benadryl
    - chlorpheniramine
    - dicyclomine
    - diphenhydramine
    - imipramine
    - nortriptyline
    - oxybutynin
    - scopolamine
    - tricyclic
    - antihistamine

anticoagulant-use:
  name: Anticoagulant use
  kind: history
  background: 0.047
  wordings:
    - anticoagulants
    - anticoagulation
    - apixaban
    - blood thinners
    - Coumadin
    - dabigatran
    - edoxaban
    - Eliquis
    - rivaroxaban
    - warfarin
    - Xarelto

anticonvulsant-use:
  name: Anticonvulsant use
  kind: history
  background: 0.015
  wordings:
    - anticonvulsant
    - antiepileptic
    - antiseizure medication
    - lamotrigine
    - levetiracetam
    - takes seizure medication
    - topiramate

antiemetic-use:
  name: Antiemetic use
  kind: history
  background: 0.018
  wordings:
    - antiemetic
    - ondansetron
    - promethazine

antifungal-use:
  name: Antifungal use
  kind: history
  background: 0.004
  wordings:
    - antifungal
    - fluconazole
    - terbinafine

antihypertensive-use:
  name: Antihypertensive drug use
  kind: history
  background: 0.12
  wordings:
    - antihypertensive
    - "blood pressure {medication|pills|medicine}"

antimalarial-use:
  name: Antimalarial drug use
  kind: history
  background: 0.002
  wordings:
    - antimalarial
    - atovaquone-proguanil
    - chloroquine
    - mefloquine
    - quinine
    - "{malaria|antimalarial} {prophylaxis|chemoprophylaxis}"
    - hydroxychloroquine

antimotility-drug-use:
  name: Antidiarrheal drug use
  kind: history
  background: 0.008
  wordings:
    - antidiarrheal use
    - diphenoxylate
    - Imodium
    - Lomotil
    - loperamide
    - "{antidiarrheal|antimotility} {medication|agents|drugs}"

antiplatelet-use:
  name: Clopidogrel or similar antiplatelet use
  kind: history
  background: 0.02
  wordings:
    - antiplatelet therapy
    - clopidogrel
    - Plavix
    - prasugrel
    - ticagrelor
    - ticlopidine

antipsychotic-use:
  name: Antipsychotic or dopamine antagonist use
  kind: history
  background: 0.034
  wordings:
    - dopamine antagonist
    - antipsychotic
    - aripiprazole
    - chlorpromazine
    - fluphenazine
    - haloperidol
    - metoclopramide
    - neuroleptic
    - olanzapine
    - prochlorperazine
    - quetiapine
    - risperidone

antiresorptive-use:
  name: Denosumab or other osteoporosis medication
  kind: history
  background: 0.003
  wordings:
    - osteoporosis medication
    - denosumab
    - antiresorptive

antiretroviral-use:
  name: Antiretroviral therapy
  kind: history
  background: 0.003
  wordings:
    - antiretrovirals
    - didanosine
    - dolutegravir
    - efavirenz
    - emtricitabine
    - HAART
    - indinavir
    - tenofovir
    - zidovudine

antithyroid-drug-use:
  name: Antithyroid drug use
  kind: history
  background: 0.002
  wordings:
    - carbimazole
    - methimazole
    - propylthiouracil
    - PTU

antituberculous-drug-use:
  name: Antituberculous drug use
  kind: history
  background: 0.001
  wordings:
    - ethambutol
    - INH
    - isoniazid
    - pyrazinamide
    - rifampicin
    - rifampin

antiviral-use:
  name: Antiviral use
  kind: history
  background: 0.01
  wordings:
    - antiviral
    - acyclovir

arb-use:
  name: Angiotensin receptor blocker use
  kind: history
  background: 0.06
  wordings:
    - ARB
    - candesartan
    - irbesartan
    - losartan
    - olmesartan
    - telmisartan
    - valsartan

aspirin-use:
  name: Aspirin use
  kind: history
  background: 0.12
  wordings:
    - acetylsalicylic acid
    - ASA
    - aspirin
    - salicylates

b-cell-depleting-therapy:
  name: Natalizumab or B-cell depleting therapy
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.0005
  wordings:
    - natalizumab
    - ocrelizumab
    - anti-CD20

benzodiazepine-cessation:
  name: Recently stopped a sedative
  kind: history
  background: 0.0003
  wordings:
    - "{stopped|ran out|discontinued|tapering} {benzodiazepine|alprazolam|Xanax|clonazepam|lorazepam|diazepam|zolpidem}"

beta-blocker-use:
  name: Beta blocker use
  kind: history
  background: 0.1
  wordings:
    - atenolol
    - beta blocker
    - bisoprolol
    - carvedilol
    - labetalol
    - metoprolol
    - nadolol
    - propranolol
    - β-blocker

beta-lactam-use:
  name: Penicillin or cephalosporin use
  is_a: [recent-antibiotics]
  kind: history
  background: 0.044
  wordings:
    - beta-lactam {use|therapy}
    - amoxicillin
    - ampicillin
    - Augmentin
    - cephalosporin
    - meropenem
    - "{cephalexin|ceftriaxone|cefazolin|cefuroxime|cefepime|cefotetan|cefdinir|ceftazidime}"
    - "{nafcillin|methicillin therapy|oxacillin|dicloxacillin|piperacillin}"
    - "{taking|treated|course|started|received|given} penicillin"

bisphosphonate-use:
  name: Bisphosphonate use
  kind: history
  background: 0.012
  wordings:
    - alendronate
    - bisphosphonate
    - ibandronate
    - risedronate
    - zoledronic acid

blood-transfusion:
  name: Blood transfusion
  kind: history
  background: 0.018
  wordings:
    - received {blood products|packed red cells|units of blood}
    - transfused
    - transfusions

calcineurin-inhibitor-use:
  name: Calcineurin inhibitor use
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.002
  wordings:
    - ciclosporin
    - cyclosporine
    - tacrolimus

calcium-carbonate-excess:
  name: Heavy intake of calcium carbonate
  kind: history
  background: 0.0003
  wordings:
    - "{large amounts|handfuls|excessive} {Tums|antacids|calcium carbonate}"

calcium-channel-blocker-use:
  name: Calcium channel blocker use
  kind: history
  background: 0.08
  wordings:
    - amlodipine
    - calcium channel blocker
    - diltiazem
    - felodipine
    - nifedipine
    - verapamil

calcium-supplement-use:
  name: Calcium or vitamin D supplement use
  kind: history
  background: 0.05
  wordings:
    - cholecalciferol
    - "{calcium|vitamin D} {supplements|tablets}"

carbamazepine-use:
  name: Carbamazepine use
  is_a: [anticonvulsant-use]
  kind: history
  background: 0.008
  wordings:
    - carbamazepine
    - oxcarbazepine
    - Tegretol

carbonic-anhydrase-inhibitor-use:
  name: Carbonic anhydrase inhibitor use
  kind: history
  background: 0.0005
  wordings:
    - carbonic anhydrase inhibitor
    - acetazolamide

checkpoint-inhibitor-use:
  name: Immune checkpoint inhibitor use
  kind: history
  background: 0.001
  wordings:
    - atezolizumab
    - checkpoint inhibitor
    - ipilimumab
    - nivolumab
    - pembrolizumab

chemotherapy:
  name: Chemotherapy
  kind: history
  background: 0.012
  wordings:
    - alkylating agents
    - bleomycin
    - busulfan
    - carboplatin
    - chemo
    - cyclophosphamide
    - cytotoxic {therapy|drugs}
    - etoposide
    - fludarabine
    - gemcitabine
    - melphalan
    - mitomycin
    - paclitaxel
    - vincristine
    - "{CHOP|R-CHOP|ABVD}"

chest-radiation:
  name: Previous radiation to the chest
  is_a: [radiation-therapy]
  kind: history
  background: 0.002
  wordings:
    - "{chest|mediastinal|thoracic|mantle|breast} {radiation therapy|radiation treatment|radiotherapy|irradiation}"
    - "{mediastinal|mantle} radiation"
    - "{received|underwent|treated} radiation chest"

cholinesterase-inhibitor-use:
  name: Dementia medication use
  kind: history
  background: 0.01
  wordings:
    - dementia medication
    - donepezil
    - memantine

clindamycin-use:
  name: Clindamycin use
  is_a: [recent-antibiotics]
  kind: history
  background: 0.002
  wordings:
    - Cleocin
    - clindamycin
    - lincomycin

corticosteroid-use:
  name: Corticosteroid use
  kind: history
  background: 0.03
  wordings:
    - methylprednisolone
    - prednisolone
    - prednisone
    - steroid {therapy|treatment}
    - takes steroids
    - taking {dexamethasone|hydrocortisone}
    - "{chronic|long-term|prolonged} steroid use"
    - "{corticosteroids|glucocorticoids}"
    - "{oral|systemic|chronic|long-term|high-dose} steroids"

corticosteroid-withdrawal:
  name: Recent withdrawal of corticosteroids
  is_a: [corticosteroid-use]
  kind: history
  background: 0.0005
  wordings:
    - "{stopped|discontinued|ran out|tapered|withdrawal} {prednisone|steroids|corticosteroids|glucocorticoids|hydrocortisone}"

decongestant-use:
  name: Decongestant or stimulant medication use
  kind: history
  background: 0.012
  wordings:
    - stimulant medication use
    - cold {remedy|medicine|medication}
    - decongestants
    - diet pills
    - ephedrine
    - methylphenidate
    - phentermine
    - phenylephrine
    - pseudoephedrine
    - "{takes|prescribed} Adderall"

desmopressin-use:
  name: Desmopressin therapy
  kind: history
  background: 0.0003
  wordings:
    - "takes {desmopressin|DDAVP}"
    - vasopressin analog

digoxin-use:
  name: Digoxin use
  kind: history
  background: 0.017
  wordings:
    - digitalis
    - digoxin
    - Lanoxin

diuretic-use:
  name: Diuretic use
  kind: history
  background: 0.12
  wordings:
    - amiloride
    - diuretics
    - eplerenone
    - spironolactone
    - triamterene
    - water pills

dopaminergic-drug-use:
  name: Dopaminergic drug use
  kind: history
  background: 0.004
  wordings:
    - dopaminergic drug
    - levodopa
    - dopamine agonist

dose-increase:
  name: Recent increase of a dose
  kind: history
  background: 0.005
  wordings:
    - "dose {increased|doubled|raised|escalation}"
    - uptitrated
    - took extra doses

drug-overdose:
  name: Drug overdose
  kind: history
  background: 0.003
  wordings:
    - empty {pill|medication} bottles
    - overdose
    - overdosed
    - "{ingested|swallowed} {pills|tablets}"

estrogen-use:
  name: Estrogen use
  kind: history
  background: 0.04
  wordings:
    - conjugated estrogens
    - estrogen {therapy|pills|patch|replacement}
    - hormone replacement therapy
    - HRT
    - raloxifene
    - tamoxifen

fibrate-use:
  name: Fibrate use
  kind: history
  background: 0.008
  wordings:
    - fenofibrate
    - fibrate
    - gemfibrozil

fluoroquinolone-use:
  name: Fluoroquinolone use
  is_a: [recent-antibiotics]
  kind: history
  background: 0.017
  wordings:
    - Cipro
    - ciprofloxacin
    - fluoroquinolone
    - levofloxacin
    - moxifloxacin
    - ofloxacin

gabapentinoid-use:
  name: Gabapentinoid use
  kind: history
  background: 0.015
  wordings:
    - gabapentin
    - pregabalin
    - gabapentinoid

growth-factor-use:
  name: Colony-stimulating factor use
  kind: history
  background: 0.0005
  wordings:
    - colony-stimulating factor
    - G-CSF
    - filgrastim

heparin-use:
  name: Heparin use
  is_a: [anticoagulant-use]
  kind: history
  background: 0.023
  wordings:
    - dalteparin
    - enoxaparin
    - heparin
    - LMWH
    - Lovenox
    - prophylactic anticoagulation

herbal-supplement-use:
  name: Herbal supplement use
  kind: history
  background: 0.02
  wordings:
    - herbal {supplements|remedies|medicine|products}
    - kava
    - traditional Chinese medicine
    - "{weight-loss|bodybuilding} supplements"

home-oxygen:
  name: Home oxygen
  kind: history
  background: 0.005
  wordings:
    - long-term oxygen therapy
    - oxygen-dependent

hydroxyurea-use:
  name: Hydroxyurea use
  kind: history
  background: 0.0005
  wordings:
    - hydroxycarbamide
    - hydroxyurea

immunosuppressant-use:
  name: Immunosuppressive drug use
  kind: history
  background: 0.012
  wordings:
    - immunosuppressant use
    - azathioprine
    - immunosuppressive {therapy|medication|drugs}
    - leflunomide
    - mercaptopurine
    - mycophenolate
    - rituximab
    - sirolimus

incretin-drug-use:
  name: GLP-1 agonist or DPP-4 inhibitor use
  kind: history
  background: 0.01
  wordings:
    - GLP-1 agonist
    - DPP-4 inhibitor
    - dulaglutide
    - exenatide
    - linagliptin
    - liraglutide
    - saxagliptin
    - semaglutide
    - sitagliptin

inhaled-steroid-use:
  name: Steroid inhaler use
  is_a: [inhaler-use]
  kind: history
  background: 0.03
  wordings:
    - steroid inhaler
    - Advair
    - Symbicort
    - inhaled corticosteroid

inhaler-use:
  name: Bronchodilator or inhaler use
  kind: history
  background: 0.05
  wordings:
    - puffer
    - "{inhaler|bronchodilator} use"
    - albuterol
    - formoterol
    - "inhaled {steroids|fluticasone|budesonide}"
    - ipratropium
    - nebulizer
    - salbutamol
    - salmeterol
    - tiotropium
    - "{uses|rescue|needs|prescribed} inhaler"

insulin-use:
  name: Insulin therapy
  kind: history
  background: {rate: 0.0258, source: NHANES 2007-2008, n: 5995}  # written as 0.03
  wordings:
    - detemir
    - glargine
    - insulin {injections|pump|regimen}
    - lispro
    - "{metformin|medications} and insulin"
    - "{NPH|basal} insulin"
    - "{subcutaneous|daily|long-acting|sliding scale} insulin"
    - "{takes|uses|injects|treated with|medications include|managed with|controlled with|requires} insulin"

iodinated-contrast:
  name: Recent iodinated contrast
  kind: history
  background: 0.008
  wordings:
    - iodinated contrast use
    - contrast {dye|medium|agent}
    - radiocontrast
    - "{iodinated|intravenous|IV} contrast {exposure|administration|load}"
    - "{received|given|administered} contrast"

iron-supplement-use:
  name: Iron supplement use
  kind: history
  background: 0.02
  wordings:
    - ferrous {sulfate|gluconate|fumarate}
    - iron {supplements|tablets|pills|therapy}
    - oral iron

jak-inhibitor-use:
  name: JAK inhibitor use
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.0005
  wordings:
    - JAK inhibitor

kinase-inhibitor-use:
  name: Kinase inhibitor use
  kind: history
  background: 0.001
  wordings:
    - kinase inhibitor
    - targeted therapy

lactulose-use:
  name: Lactulose or rifaximin use
  kind: history
  background: 0.002
  wordings:
    - lactulose
    - rifaximin

laxative-use:
  name: Laxative use
  kind: history
  background: 0.044
  wordings:
    - bisacodyl
    - docusate
    - laxatives
    - polyethylene glycol
    - senna
    - stool softeners

leukotriene-antagonist-use:
  name: Leukotriene antagonist use
  kind: history
  background: 0.006
  wordings:
    - montelukast
    - Singulair
    - zafirlukast

levothyroxine-use:
  name: Thyroid hormone therapy
  kind: history
  background: 0.054
  wordings:
    - L-thyroxine
    - levothyroxine
    - liothyronine
    - Synthroid
    - thyroid {hormone|} replacement

lithium-use:
  name: Lithium use
  kind: history
  background: 0.0068
  wordings:
    - lithium

local-anesthetic-given:
  name: Local anesthetic just given
  kind: history
  background: 0.002
  wordings:
    - "{lidocaine|bupivacaine|ropivacaine} {injection|infiltration|administered}"
    - "{brachial plexus|interscalene|supraclavicular} block"

loop-diuretic-use:
  name: Loop diuretic use
  is_a: [diuretic-use]
  kind: history
  background: 0.065
  wordings:
    - bumetanide
    - frusemide
    - furosemide
    - Lasix
    - loop diuretic
    - torsemide

lupus-inducing-drug-use:
  name: Use of a drug that can induce lupus
  kind: history
  background: 0.003
  wordings:
    - hydralazine
    - methyldopa
    - minocycline
    - penicillamine
    - procainamide
    - quinidine

macrolide-use:
  name: Macrolide use
  is_a: [recent-antibiotics]
  kind: history
  background: 0.005
  wordings:
    - macrolide

mao-inhibitor-use:
  name: Monoamine oxidase inhibitor use
  kind: history
  background: 0.0005
  wordings:
    - MAO inhibitor
    - MAOI
    - phenelzine
    - selegiline
    - tranylcypromine

marrow-toxic-drug-use:
  name: Use of a drug that can suppress the marrow
  kind: history
  background: 0.002
  wordings:
    - drug that can suppress the marrow
    - chloramphenicol
    - clozapine
    - felbamate
    - gold {salts|injections}
    - linezolid
    - phenylbutazone

metformin-use:
  name: Metformin use
  kind: history
  background: 0.08
  wordings:
    - biguanide
    - Glucophage
    - metformin

methotrexate-use:
  name: Methotrexate use
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.004
  wordings:
    - methotrexate
    - MTX
    - pemetrexed

metronidazole-use:
  name: Metronidazole use
  kind: history
  background: 0.003
  wordings:
    - Flagyl
    - taking metronidazole

missed-anticonvulsant:
  name: Missed seizure medication
  is_a: [medication-nonadherence]
  kind: history
  background: 0.0005
  wordings:
    - "{missed|stopped|ran out} {antiepileptic|anticonvulsant|levetiracetam|Keppra|phenytoin|valproate}"
    - "subtherapeutic {phenytoin|valproate} level"

missed-insulin:
  name: Missed insulin
  is_a: [insulin-use, medication-nonadherence]
  kind: history
  background: 0.001
  wordings:
    - insulin pump {failure|malfunction}
    - "{stopped|ran out|skipped|omitted|forgot|discontinued|not taking|not taken|noncompliant|nonadherent} insulin"
    - "missed insulin {doses|injections|shots}"
    - "{rationing|without} insulin days"
    - "insulin pump {blocked|disconnected}"

neck-radiation:
  name: Previous radiation to the head or neck
  is_a: [radiation-therapy]
  kind: history
  background: 0.001
  wordings:
    - Chernobyl
    - "{neck|head and neck|childhood} {radiation therapy|radiation treatment|radiation exposure|radiotherapy|irradiation}"
    - "{received|underwent|treated|childhood} radiation neck"

nephrotoxic-drug-use:
  name: Nephrotoxic drug use
  kind: history
  background: 0.003
  wordings:
    - amikacin
    - aminoglycoside
    - amphotericin
    - cisplatin
    - colistin
    - demeclocycline
    - foscarnet
    - gentamicin
    - nephrotoxins
    - tobramycin
    - vancomycin

new-medication:
  name: Recently started medication
  kind: history
  background: 0.03
  wordings:
    - new {medication|drug|medicine|prescription}
    - recently {started|prescribed} {medication|drug|medicine}

nitrate-use:
  name: Nitrate therapy
  kind: history
  background: 0.012
  wordings:
    - isosorbide
    - nitroglycerin patch
    - "{takes|uses|prescribed} nitroglycerin"

nsaid-use:
  name: NSAID use
  kind: history
  background: 0.08
  wordings:
    - Advil
    - Aleve
    - celecoxib
    - diclofenac
    - ibuprofen
    - indomethacin
    - ketorolac
    - meloxicam
    - Motrin
    - naproxen
    - nonsteroidal anti-inflammatory
    - NSAID
    - NSAIDs
    - over-the-counter pain {medicine|pills}
    - over-the-counter {painkillers|pain medication|pain relievers}
    - piroxicam

opioid-cessation:
  name: Recently stopped opioids
  kind: history
  background: 0.0005
  wordings:
    - "{stopped|ran out|discontinued|quit} {opioids|heroin|oxycodone|methadone|fentanyl|buprenorphine}"
    - "last used {heroin|fentanyl} {yesterday|ago}"
    - dope sick

opioid-substitution:
  name: Opioid substitution therapy
  kind: history
  background: 0.002
  wordings:
    - buprenorphine
    - Suboxone
    - "methadone {clinic|maintenance}"

opioid-use:
  name: Prescription opioid use
  kind: history
  background: 0.09
  wordings:
    - codeine
    - fentanyl
    - hydrocodone
    - hydromorphone
    - methadone
    - morphine
    - oxycodone
    - Percocet
    - tramadol
    - Vicodin
    - "{opioids|opiates|narcotics}"

oral-contraceptive-use:
  name: Oral contraceptive use
  is_a: [estrogen-use]
  kind: history
  sex: female
  background: 0.03
  wordings:
    - ethinyl estradiol
    - OCP
    - OCPs
    - takes birth control
    - "{birth control|contraceptive} pills"
    - "{oral|hormonal|combined} contraceptives"

oxidant-drug-use:
  name: Oxidant drug use
  kind: history
  background: 0.003
  wordings:
    - dapsone
    - methylene blue
    - nitrofurantoin
    - phenazopyridine
    - primaquine
    - rasburicase
    - tafenoquine

pde5-inhibitor-use:
  name: Phosphodiesterase-5 inhibitor use
  kind: history
  background: 0.005
  wordings:
    - phosphodiesterase-5 inhibitor
    - sildenafil
    - intracavernosal injection

phenytoin-use:
  name: Phenytoin or barbiturate use
  is_a: [anticonvulsant-use]
  kind: history
  background: 0.002
  wordings:
    - barbiturate use
    - Dilantin
    - phenobarbital
    - phenytoin
    - primidone

pill-without-water:
  name: Pill taken dry or at bedtime
  kind: history
  background: 0.0002
  wordings:
    - "{pill|tablet|capsule} without water"
    - "{pill|tablet|capsule} just before lying down"

platinum-chemotherapy:
  name: Platinum chemotherapy
  is_a: [chemotherapy]
  kind: history
  background: 0.002
  wordings:
    - oxaliplatin
    - FOLFOX

polypharmacy:
  name: Polypharmacy
  kind: history
  background: 0.02
  wordings:
    - "{takes|taking} {multiple|many|numerous} medications"

potassium-raising-drug-use:
  name: Potassium supplement or potassium-sparing drug use
  kind: history
  background: 0.037
  wordings:
    - potassium supplement
    - potassium-sparing diuretic
    - aldosterone antagonist
    - salt substitute

ppi-use:
  name: Proton pump inhibitor use
  is_a: [acid-suppressant-use]
  kind: history
  background: 0.095
  wordings:
    - esomeprazole
    - lansoprazole
    - Nexium
    - omeprazole
    - pantoprazole
    - PPI
    - Prilosec
    - proton pump inhibitor
    - rabeprazole

progestin-use:
  name: Progestin use
  kind: history
  background: 0.005
  wordings:
    - progestin
    - "contraceptive {implant|injection}"

prostate-drug-use:
  name: Alpha blocker or 5-alpha-reductase inhibitor use
  kind: history
  background: 0.034
  wordings:
    - alpha blocker
    - 5-alpha-reductase inhibitor
    - alfuzosin
    - doxazosin
    - dutasteride
    - finasteride
    - Flomax
    - tamsulosin
    - terazosin

radiation-therapy:
  name: Previous radiation therapy
  kind: history
  background: 0.01
  wordings:
    - chemoradiation
    - ionizing radiation
    - radiation {therapy|treatment|exposure}
    - radiotherapy
    - "{body|cranial|pelvic|abdominal|received|underwent} irradiation"
    - "{treated|received|underwent} radiation"

recent-antibiotics:
  name: Recent antibiotic use
  kind: history
  background: 0.06
  wordings:
    - antibiotic {course|therapy|treatment}
    - antibiotics
    - antimicrobial therapy
    - azithromycin
    - clarithromycin
    - doxycycline
    - erythromycin
    - metronidazole

recent-vaccination:
  name: Recent vaccination
  kind: history
  background: 0.01
  wordings:
    - "{after|following} {flu shot|influenza vaccine}"
    - "{after|following} {vaccination|immunization}"
    - "{recently|weeks ago|days ago} {vaccinated|flu shot}"
    - "{vaccine|booster|jab|vaccinations|immunizations} {yesterday|this morning}"
    - "{after|since} {booster|jab}"
    - day after {vaccine|jabs}
    - "{sore|red|swollen} {vaccine|vaccination} site"

retinoid-use:
  name: Retinoid or high-dose vitamin A use
  kind: history
  background: 0.001
  wordings:
    - isotretinoin
    - acitretin
    - vitamin A supplements
    - all-trans retinoic acid
    - retinoid

sedative-use:
  name: Sedative use
  kind: history
  background: 0.05
  wordings:
    - alprazolam
    - benzodiazepine
    - clonazepam
    - diazepam
    - lorazepam
    - sedatives
    - sleeping pills
    - zolpidem

serotonergic-combination:
  name: Several serotonergic drugs
  kind: history
  background: 0.0005
  wordings:
    - "serotonergic {drugs|agents|medications}"
    - St John's wort
    - "{added|combined} {tramadol|linezolid|meperidine|dextromethorphan} {SSRI|sertraline|fluoxetine}"

sglt2-inhibitor-use:
  name: SGLT2 inhibitor use
  kind: history
  background: 0.008
  wordings:
    - canagliflozin
    - dapagliflozin
    - empagliflozin
    - SGLT2 inhibitor

ssri-use:
  name: Antidepressant use
  kind: history
  background: 0.07
  wordings:
    - antidepressants
    - bupropion
    - citalopram
    - duloxetine
    - escitalopram
    - fluoxetine
    - mirtazapine
    - paroxetine
    - serotonin reuptake inhibitor
    - sertraline
    - SNRI
    - SSRI
    - trazodone
    - venlafaxine

statin-use:
  name: Statin use
  kind: history
  background: 0.17
  wordings:
    - atorvastatin
    - Lipitor
    - lovastatin
    - pravastatin
    - rosuvastatin
    - simvastatin
    - statin

steroid-eye-drops:
  name: Steroid eye drops
  kind: history
  background: 0.001
  wordings:
    - ophthalmic corticosteroid

stimulant-medication-use:
  name: Prescribed stimulant use
  kind: history
  background: 0.008
  wordings:
    - stimulant medication
    - Ritalin
    - lisdexamfetamine

stopped-antidepressant:
  name: Antidepressant recently stopped
  kind: history
  background: 0.001
  wordings:
    - "{stopped|quit|discontinued|ran out of} {antidepressant|SSRI|paroxetine|venlafaxine|sertraline|duloxetine|escitalopram|citalopram}"
    - "{stopped|quit|discontinued|ran out of} {Paxil|Effexor|Zoloft|Cymbalta|Lexapro|Celexa|fluoxetine|Prozac}"
    - "{tapering|weaning|came off} {antidepressant|paroxetine|venlafaxine|sertraline|duloxetine}"

sulfasalazine-use:
  name: Aminosalicylate use
  kind: history
  background: 0.002
  wordings:
    - 5-ASA
    - balsalazide
    - mesalamine
    - mesalazine
    - sulfasalazine

sulfonamide-use:
  name: Sulfonamide use
  is_a: [recent-antibiotics]
  kind: history
  background: 0.005
  wordings:
    - Bactrim
    - co-trimoxazole
    - cotrimoxazole
    - sulfamethoxazole
    - sulfonamide
    - TMP-SMX
    - trimethoprim
    - trimethoprim-sulfamethoxazole
    - "{took|taking|started|prescribed} sulfa"

sulfonylurea-use:
  name: Sulfonylurea use
  kind: history
  background: 0.02
  wordings:
    - chlorpropamide
    - glibenclamide
    - gliclazide
    - glimepiride
    - glipizide
    - glyburide
    - takes sulfonylurea

tamoxifen-use:
  name: Selective estrogen receptor modulator use
  is_a: [estrogen-use]
  kind: history
  background: 0.001
  wordings:
    - selective estrogen receptor modulator

tetracycline-use:
  name: Use of a tetracycline antibiotic
  is_a: [recent-antibiotics]
  kind: history
  background: 0.0068
  wordings:
    - tetracycline antibiotic
    - lymecycline
    - tetracycline

thiazide-use:
  name: Thiazide use
  is_a: [diuretic-use]
  kind: history
  background: 0.07
  wordings:
    - chlorthalidone
    - HCTZ
    - hydrochlorothiazide
    - indapamide
    - metolazone
    - thiazide

thrombolytic-use:
  name: Recent thrombolysis
  kind: history
  background: 0.0005
  wordings:
    - alteplase
    - streptokinase
    - tenecteplase
    - thrombolysis
    - thrombolytic therapy

tnf-inhibitor-use:
  name: TNF inhibitor use
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.002
  wordings:
    - adalimumab
    - certolizumab
    - etanercept
    - golimumab
    - infliximab
    - "{anti-TNF|TNF-alpha inhibitor|TNF blocker}"

topical-steroid-use:
  name: Topical corticosteroid use
  kind: history
  background: 0.01
  wordings:
    - topical corticosteroid
    - "steroid {cream|ointment}"

urate-lowering-drug-use:
  name: Allopurinol or other gout medication
  kind: history
  background: 0.012
  wordings:
    - gout medication
    - allopurinol
    - colchicine
    - febuxostat
    - probenecid

valproate-use:
  name: Valproate use
  is_a: [anticonvulsant-use]
  kind: history
  background: 0.002
  wordings:
    - Depakote
    - divalproex
    - valproate
    - valproic acid

vasoconstrictor-drug-use:
  name: Use of a drug that constricts the gut's vessels
  kind: history
  background: 0.005
  wordings:
    - vasoconstrictor drug
    - alosetron
    - ergotamine
    - sumatriptan
    - triptans

vasopressor-use:
  name: Vasopressor therapy
  kind: history
  background: 0.002
  wordings:
    - pressors
    - vasopressors
    - "{norepinephrine|noradrenaline|dopamine|vasopressin} {infusion|drip}"

vegf-inhibitor-use:
  name: VEGF inhibitor use
  kind: history
  background: 0.0005
  wordings:
    - VEGF inhibitor
    - bevacizumab
    - antiangiogenic therapy
