// input cotangent: normal 0 1
// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7xf32>, %arg1: tensor<3x7xf32>) -> (tensor<3x7xf32> {jax.result_info = "result[0]"}) {
    %0:2 = call @norm(%arg1) : (tensor<3x7xf32>) -> (tensor<3x1xf32>, tensor<3x1xf32>)
    %1 = stablehlo.broadcast_in_dim %0#0, dims = [0, 1] : (tensor<3x1xf32>) -> tensor<3x7xf32>
    %2 = stablehlo.divide %arg1, %1 : tensor<3x7xf32>
    %3 = stablehlo.multiply %0#0, %0#0 : tensor<3x1xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x1xf32>
    %5 = stablehlo.divide %4, %3 : tensor<3x1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<3x1xf32>) -> tensor<3x7xf32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<3x7xf32>
    %8 = stablehlo.multiply %7, %arg1 : tensor<3x7xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%8 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
    %10 = stablehlo.reshape %9 : (tensor<3xf32>) -> tensor<3x1xf32>
    %11 = stablehlo.negate %10 : tensor<3x1xf32>
    %12 = stablehlo.broadcast_in_dim %0#0, dims = [0, 1] : (tensor<3x1xf32>) -> tensor<3x7xf32>
    %13 = stablehlo.divide %arg0, %12 : tensor<3x7xf32>
    %14 = call @norm_0(%arg1, %0#1, %11) : (tensor<3x7xf32>, tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x7xf32>
    %15 = stablehlo.add %13, %14 : tensor<3x7xf32>
    return %15 : tensor<3x7xf32>
  }
  func.func private @norm(%arg0: tensor<3x7xf32>) -> (tensor<3x1xf32>, tensor<3x1xf32>) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<3x7xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<3xf32>) -> tensor<3x1xf32>
    %3 = stablehlo.sqrt %2 : tensor<3x1xf32>
    %cst_0 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x1xf32>
    %5 = stablehlo.divide %4, %3 : tensor<3x1xf32>
    return %3, %5 : tensor<3x1xf32>, tensor<3x1xf32>
  }
  func.func private @norm_0(%arg0: tensor<3x7xf32>, %arg1: tensor<3x1xf32>, %arg2: tensor<3x1xf32>) -> tensor<3x7xf32> {
    %0 = stablehlo.multiply %arg2, %arg1 : tensor<3x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<3xf32>) -> tensor<3x7xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<3x7xf32>
    %4 = stablehlo.multiply %2, %arg0 : tensor<3x7xf32>
    %5 = stablehlo.add %3, %4 : tensor<3x7xf32>
    return %5 : tensor<3x7xf32>
  }
}
