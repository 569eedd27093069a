// input gradients.bias: normal 0 0.3
// input gradients.kernel: normal 0 0.3
// input gradients.matrix: normal 0 0.3
// input gradients.temperature: normal 0 0.3
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9xbf16>, %arg1: tensor<3x3x2x9xbf16>, %arg2: tensor<9x16xbf16>, %arg3: tensor<bf16>) -> (tensor<9xbf16> {jax.result_info = "result[0]['bias']"}, tensor<3x3x2x9xbf16> {jax.result_info = "result[0]['kernel']"}, tensor<9x16xbf16> {jax.result_info = "result[0]['matrix']"}, tensor<bf16> {jax.result_info = "result[0]['temperature']"}, tensor<f32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<9xbf16>) -> tensor<9xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<9xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.add %cst_0, %2 : tensor<f32>
    %4 = stablehlo.convert %arg1 : (tensor<3x3x2x9xbf16>) -> tensor<3x3x2x9xf32>
    %5 = stablehlo.multiply %4, %4 : tensor<3x3x2x9xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst_1) applies stablehlo.add across dimensions = [0, 1, 2, 3] : (tensor<3x3x2x9xf32>, tensor<f32>) -> tensor<f32>
    %7 = stablehlo.add %3, %6 : tensor<f32>
    %8 = stablehlo.convert %arg2 : (tensor<9x16xbf16>) -> tensor<9x16xf32>
    %9 = stablehlo.multiply %8, %8 : tensor<9x16xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%9 init: %cst_2) applies stablehlo.add across dimensions = [0, 1] : (tensor<9x16xf32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.add %7, %10 : tensor<f32>
    %12 = stablehlo.convert %arg3 : (tensor<bf16>) -> tensor<f32>
    %13 = stablehlo.multiply %12, %12 : tensor<f32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_3) applies stablehlo.add across dimensions = [] : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %15 = stablehlo.add %11, %14 : tensor<f32>
    %16 = stablehlo.sqrt %15 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.divide %cst_4, %16 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.minimum %cst_5, %17 : tensor<f32>
    %19 = stablehlo.convert %arg0 : (tensor<9xbf16>) -> tensor<9xf32>
    %20 = stablehlo.broadcast_in_dim %18, dims = [] : (tensor<f32>) -> tensor<9xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<9xf32>
    %22 = stablehlo.convert %21 : (tensor<9xf32>) -> tensor<9xbf16>
    %23 = stablehlo.convert %arg1 : (tensor<3x3x2x9xbf16>) -> tensor<3x3x2x9xf32>
    %24 = stablehlo.broadcast_in_dim %18, dims = [] : (tensor<f32>) -> tensor<3x3x2x9xf32>
    %25 = stablehlo.multiply %23, %24 : tensor<3x3x2x9xf32>
    %26 = stablehlo.convert %25 : (tensor<3x3x2x9xf32>) -> tensor<3x3x2x9xbf16>
    %27 = stablehlo.convert %arg2 : (tensor<9x16xbf16>) -> tensor<9x16xf32>
    %28 = stablehlo.broadcast_in_dim %18, dims = [] : (tensor<f32>) -> tensor<9x16xf32>
    %29 = stablehlo.multiply %27, %28 : tensor<9x16xf32>
    %30 = stablehlo.convert %29 : (tensor<9x16xf32>) -> tensor<9x16xbf16>
    %31 = stablehlo.convert %arg3 : (tensor<bf16>) -> tensor<f32>
    %32 = stablehlo.multiply %31, %18 : tensor<f32>
    %33 = stablehlo.convert %32 : (tensor<f32>) -> tensor<bf16>
    return %22, %26, %30, %33, %16 : tensor<9xbf16>, tensor<3x3x2x9xbf16>, tensor<9x16xbf16>, tensor<bf16>, tensor<f32>
  }
}
