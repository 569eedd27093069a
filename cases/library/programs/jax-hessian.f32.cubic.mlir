// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xf32>) -> (tensor<5x5xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.iota dim = 0 : tensor<5x5xi32>
    %1 = stablehlo.iota dim = 1 : tensor<5x5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5x5xi32>
    %3 = stablehlo.add %0, %2 : tensor<5x5xi32>
    %4 = stablehlo.compare EQ, %3, %1, SIGNED : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %5 = stablehlo.convert %4 : (tensor<5x5xi1>) -> tensor<5x5xf32>
    %6 = stablehlo.slice %5 [0:5, 0:5] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    %7 = stablehlo.convert %6 : tensor<5x5xf32>
    %8 = stablehlo.slice %arg0 [1:5] : (tensor<5xf32>) -> tensor<4xf32>
    %9 = stablehlo.slice %7 [0:5, 1:5] : (tensor<5x5xf32>) -> tensor<5x4xf32>
    %10 = stablehlo.slice %arg0 [0:4] : (tensor<5xf32>) -> tensor<4xf32>
    %11 = stablehlo.slice %7 [0:5, 0:4] : (tensor<5x5xf32>) -> tensor<5x4xf32>
    %12 = stablehlo.multiply %10, %10 : tensor<4xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %14 = stablehlo.multiply %13, %10 : tensor<4xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [1] : (tensor<4xf32>) -> tensor<1x4xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<1x4xf32>) -> tensor<5x4xf32>
    %17 = stablehlo.multiply %11, %16 : tensor<5x4xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %19 = stablehlo.multiply %18, %10 : tensor<4xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5x4xf32>
    %21 = stablehlo.multiply %20, %11 : tensor<5x4xf32>
    %22 = stablehlo.multiply %8, %12 : tensor<4xf32>
    %23 = stablehlo.broadcast_in_dim %12, dims = [1] : (tensor<4xf32>) -> tensor<1x4xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0, 1] : (tensor<1x4xf32>) -> tensor<5x4xf32>
    %25 = stablehlo.multiply %9, %24 : tensor<5x4xf32>
    %26 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<4xf32>) -> tensor<1x4xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<1x4xf32>) -> tensor<5x4xf32>
    %28 = stablehlo.multiply %27, %17 : tensor<5x4xf32>
    %29 = stablehlo.add %25, %28 : tensor<5x4xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %30 = stablehlo.reduce(%22 init: %cst_2) applies stablehlo.add across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%29 init: %cst_3) applies stablehlo.add across dimensions = [1] : (tensor<5x4xf32>, tensor<f32>) -> tensor<5xf32>
    %32 = stablehlo.iota dim = 0 : tensor<1x1xi32>
    %33 = stablehlo.iota dim = 1 : tensor<1x1xi32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %34 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %35 = stablehlo.add %32, %34 : tensor<1x1xi32>
    %36 = stablehlo.compare EQ, %35, %33, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %37 = stablehlo.convert %36 : (tensor<1x1xi1>) -> tensor<1x1xf32>
    %38 = stablehlo.slice %37 [0:1, 0:1] : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %39 = stablehlo.reshape %38 : (tensor<1x1xf32>) -> tensor<1xf32>
    %40 = stablehlo.convert %39 : tensor<1xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0] : (tensor<1xf32>) -> tensor<1x4xf32>
    %42 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<4xf32>) -> tensor<1x4xf32>
    %43 = stablehlo.broadcast_in_dim %9, dims = [0, 2] : (tensor<5x4xf32>) -> tensor<5x1x4xf32>
    %44 = stablehlo.multiply %42, %41 : tensor<1x4xf32>
    %45 = stablehlo.broadcast_in_dim %41, dims = [1, 2] : (tensor<1x4xf32>) -> tensor<1x1x4xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2] : (tensor<1x1x4xf32>) -> tensor<5x1x4xf32>
    %47 = stablehlo.multiply %43, %46 : tensor<5x1x4xf32>
    %48 = stablehlo.broadcast_in_dim %12, dims = [1] : (tensor<4xf32>) -> tensor<1x4xf32>
    %49 = stablehlo.broadcast_in_dim %17, dims = [0, 2] : (tensor<5x4xf32>) -> tensor<5x1x4xf32>
    %50 = stablehlo.multiply %41, %48 : tensor<1x4xf32>
    %51 = stablehlo.broadcast_in_dim %41, dims = [1, 2] : (tensor<1x4xf32>) -> tensor<1x1x4xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2] : (tensor<1x1x4xf32>) -> tensor<5x1x4xf32>
    %53 = stablehlo.multiply %52, %49 : tensor<5x1x4xf32>
    %54 = stablehlo.broadcast_in_dim %19, dims = [1] : (tensor<4xf32>) -> tensor<1x4xf32>
    %55 = stablehlo.broadcast_in_dim %21, dims = [0, 2] : (tensor<5x4xf32>) -> tensor<5x1x4xf32>
    %56 = stablehlo.multiply %44, %54 : tensor<1x4xf32>
    %57 = stablehlo.broadcast_in_dim %54, dims = [1, 2] : (tensor<1x4xf32>) -> tensor<1x1x4xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2] : (tensor<1x1x4xf32>) -> tensor<5x1x4xf32>
    %59 = stablehlo.multiply %47, %58 : tensor<5x1x4xf32>
    %60 = stablehlo.broadcast_in_dim %44, dims = [1, 2] : (tensor<1x4xf32>) -> tensor<1x1x4xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2] : (tensor<1x1x4xf32>) -> tensor<5x1x4xf32>
    %62 = stablehlo.multiply %61, %55 : tensor<5x1x4xf32>
    %63 = stablehlo.add %59, %62 : tensor<5x1x4xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %64 = stablehlo.pad %56, %cst_5, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x4xf32>, tensor<f32>) -> tensor<1x5xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %65 = stablehlo.pad %63, %cst_6, low = [0, 0, 0], high = [0, 0, 1], interior = [0, 0, 0] : (tensor<5x1x4xf32>, tensor<f32>) -> tensor<5x1x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %66 = stablehlo.pad %50, %cst_7, low = [0, 1], high = [0, 0], interior = [0, 0] : (tensor<1x4xf32>, tensor<f32>) -> tensor<1x5xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %67 = stablehlo.pad %53, %cst_8, low = [0, 0, 1], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<5x1x4xf32>, tensor<f32>) -> tensor<5x1x5xf32>
    %68 = stablehlo.add %64, %66 : tensor<1x5xf32>
    %69 = stablehlo.add %65, %67 : tensor<5x1x5xf32>
    %70 = stablehlo.slice %68 [0:1, 0:5] : (tensor<1x5xf32>) -> tensor<1x5xf32>
    %71 = stablehlo.slice %69 [0:5, 0:1, 0:5] : (tensor<5x1x5xf32>) -> tensor<5x1x5xf32>
    %72 = stablehlo.reshape %70 : (tensor<1x5xf32>) -> tensor<5xf32>
    %73 = stablehlo.reshape %71 : (tensor<5x1x5xf32>) -> tensor<5x5xf32>
    %74 = stablehlo.transpose %73, dims = [1, 0] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    %75 = stablehlo.slice %74 [0:5, 0:5] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    return %75 : tensor<5x5xf32>
  }
}
