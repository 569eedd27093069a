// input parameters.bias: normal 0 0.3
// input parameters.kernel: normal 0 0.3
// input parameters.matrix: normal 0 0.3
// input parameters.temperature: normal 0 0.3
// input gradients.bias: normal 0 1024
// input gradients.kernel: normal 0 1024
// input gradients.matrix: normal 0 1024
// input gradients.temperature: normal 0 1024
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<3x3x2x9xf32> {tf.aliasing_output = 1 : i32}, %arg2: tensor<9x16xf32> {tf.aliasing_output = 2 : i32}, %arg3: tensor<f32> {tf.aliasing_output = 3 : i32}, %arg4: tensor<9xf32>, %arg5: tensor<3x3x2x9xf32>, %arg6: tensor<9x16xf32>, %arg7: tensor<f32>) -> (tensor<9xf32> {jax.result_info = "result['bias']"}, tensor<3x3x2x9xf32> {jax.result_info = "result['kernel']"}, tensor<9x16xf32> {jax.result_info = "result['matrix']"}, tensor<f32> {jax.result_info = "result['temperature']"}) {
    %0 = stablehlo.is_finite %arg4 : (tensor<9xf32>) -> tensor<9xi1>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.and across dimensions = [0] : (tensor<9xi1>, tensor<i1>) -> tensor<i1>
    %2 = stablehlo.is_finite %arg5 : (tensor<3x3x2x9xf32>) -> tensor<3x3x2x9xi1>
    %c_0 = stablehlo.constant dense<true> : tensor<i1>
    %3 = stablehlo.reduce(%2 init: %c_0) applies stablehlo.and across dimensions = [0, 1, 2, 3] : (tensor<3x3x2x9xi1>, tensor<i1>) -> tensor<i1>
    %4 = stablehlo.is_finite %arg6 : (tensor<9x16xf32>) -> tensor<9x16xi1>
    %c_1 = stablehlo.constant dense<true> : tensor<i1>
    %5 = stablehlo.reduce(%4 init: %c_1) applies stablehlo.and across dimensions = [0, 1] : (tensor<9x16xi1>, tensor<i1>) -> tensor<i1>
    %6 = stablehlo.is_finite %arg7 : (tensor<f32>) -> tensor<i1>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %7 = stablehlo.reduce(%6 init: %c_2) applies stablehlo.and across dimensions = [] : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %8 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %9 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %10 = stablehlo.broadcast_in_dim %5, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %11 = stablehlo.broadcast_in_dim %7, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %12 = stablehlo.concatenate %8, %9, %10, %11, dim = 0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<4xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %13 = stablehlo.reduce(%12 init: %c_3) applies stablehlo.and across dimensions = [0] : (tensor<4xi1>, tensor<i1>) -> tensor<i1>
    %14 = stablehlo.convert %13 : (tensor<i1>) -> tensor<i32>
    %15:4 = "stablehlo.case"(%14) ({
      stablehlo.return %arg0, %arg1, %arg2, %arg3 : tensor<9xf32>, tensor<3x3x2x9xf32>, tensor<9x16xf32>, tensor<f32>
    }, {
      %cst = stablehlo.constant dense<1.024000e+03> : tensor<f32>
      %16 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<9xf32>
      %17 = stablehlo.divide %arg4, %16 : tensor<9xf32>
      %cst_4 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
      %18 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<9xf32>
      %19 = stablehlo.multiply %18, %17 : tensor<9xf32>
      %20 = stablehlo.subtract %arg0, %19 : tensor<9xf32>
      %cst_5 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
      %21 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<3x3x2x9xf32>
      %22 = stablehlo.divide %arg5, %21 : tensor<3x3x2x9xf32>
      %cst_6 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
      %23 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<3x3x2x9xf32>
      %24 = stablehlo.multiply %23, %22 : tensor<3x3x2x9xf32>
      %25 = stablehlo.subtract %arg1, %24 : tensor<3x3x2x9xf32>
      %cst_7 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
      %26 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<9x16xf32>
      %27 = stablehlo.divide %arg6, %26 : tensor<9x16xf32>
      %cst_8 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
      %28 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<9x16xf32>
      %29 = stablehlo.multiply %28, %27 : tensor<9x16xf32>
      %30 = stablehlo.subtract %arg2, %29 : tensor<9x16xf32>
      %cst_9 = stablehlo.constant dense<1.024000e+03> : tensor<f32>
      %31 = stablehlo.divide %arg7, %cst_9 : tensor<f32>
      %cst_10 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
      %32 = stablehlo.multiply %cst_10, %31 : tensor<f32>
      %33 = stablehlo.subtract %arg3, %32 : tensor<f32>
      stablehlo.return %20, %25, %30, %33 : tensor<9xf32>, tensor<3x3x2x9xf32>, tensor<9x16xf32>, tensor<f32>
    }) : (tensor<i32>) -> (tensor<9xf32>, tensor<3x3x2x9xf32>, tensor<9x16xf32>, tensor<f32>)
    return %15#0, %15#1, %15#2, %15#3 : tensor<9xf32>, tensor<3x3x2x9xf32>, tensor<9x16xf32>, tensor<f32>
  }
}
