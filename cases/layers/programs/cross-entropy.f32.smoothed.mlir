// input logits: normal 0 3
// input labels: whole 0 129
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11x130xf32>, %arg1: tensor<11xi32>) -> (tensor<11xf32> {jax.result_info = "result"}) {
    %0 = call @_one_hot(%arg1) : (tensor<11xi32>) -> tensor<11x130xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<11x130xf32>
    %cst_0 = stablehlo.constant dense<7.6923077E-4> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %4 = stablehlo.add %2, %3 : tensor<11x130xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %5 = stablehlo.reduce(%arg0 init: %cst_1) applies stablehlo.maximum across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %7 = stablehlo.maximum %6, %5 : tensor<11xf32>
    %8 = stablehlo.is_finite %7 : (tensor<11xf32>) -> tensor<11xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %10 = stablehlo.select %8, %7, %9 : tensor<11xi1>, tensor<11xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<11xf32>) -> tensor<11x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x130xf32>
    %13 = stablehlo.subtract %arg0, %12 : tensor<11x130xf32>
    %14 = stablehlo.exponential %13 : tensor<11x130xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14 init: %cst_4) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %16 = stablehlo.sign %15 : tensor<11xf32>
    %17 = stablehlo.abs %15 : tensor<11xf32>
    %18 = stablehlo.log %17 : tensor<11xf32>
    %19 = stablehlo.add %18, %10 : tensor<11xf32>
    %20 = stablehlo.multiply %4, %arg0 : tensor<11x130xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.reduce(%20 init: %cst_5) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %22 = stablehlo.subtract %19, %21 : tensor<11xf32>
    %23 = stablehlo.multiply %19, %19 : tensor<11xf32>
    %cst_6 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %25 = stablehlo.multiply %24, %23 : tensor<11xf32>
    %26 = stablehlo.add %22, %25 : tensor<11xf32>
    return %26 : tensor<11xf32>
  }
  func.func private @_one_hot(%arg0: tensor<11xi32>) -> tensor<11x130xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x130xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<11x1xi32>) -> tensor<11x130xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x130xi32>) -> tensor<11x130xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<11x130xi32>, tensor<11x130xi32>) -> tensor<11x130xi1>
    %5 = stablehlo.convert %4 : (tensor<11x130xi1>) -> tensor<11x130xf32>
    return %5 : tensor<11x130xf32>
  }
}
